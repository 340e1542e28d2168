import type { BoardState } from '../board/state.ts';
import { chanceFrom } from '../cards/chance.ts';
import { checkId } from '../cards/notation.ts';
import { COURSE } from './course.ts';
import { layMelds, pick } from './layout.ts';
import { CHAPTERS, COURSE_IDS, miniKindOf } from './notation.ts';
import { miniShape, parseMini } from './rules.ts';
import { hangsTogether, type Puzzle, scramble } from './scramble.ts';
import { shortestClearing } from './solve.ts';
import type { MiniKind } from './types.ts';

/** Each ★ lets more tiles go together, so the small boards have at most one. */
const STARS_WHEN_SMALL = [0, 0, 1];
const STARS_WHEN_LARGE = [0, 1, 1, 2];
const LARGE_SQUARES = 16;

/** The puzzle that an id gives. Every step from the id to it is public: a change here changes old games. */
export function makePuzzle(id: string): Puzzle {
  checkId(id);
  const kind = miniKindOf(id);
  return kind ? puzzleOfKind(kind, id) : coursePuzzle(id);
}

function puzzleOfKind({ columns, rows, par, earlyBank }: MiniKind, id: string): Puzzle {
  const chance = chanceFrom(`mini-puzzle:${id}`);
  const shape = miniShape(columns, rows);
  const stars = pick(shape.squares.length < LARGE_SQUARES ? STARS_WHEN_SMALL : STARS_WHEN_LARGE, chance);
  const banksEarly = earlyBank === 'either' ? chance(2) === 0 : earlyBank === 'needed';
  for (;;) {
    const puzzle = scramble(shape, layMelds(shape, stars, chance), { par, banksEarly }, chance);
    if (!puzzle || !hangsTogether(puzzle)) continue;
    if (earlyBank === 'needed' && canClear(puzzle.start, par, false)) continue;
    if (!canClear(puzzle.start, par - 1, true)) return puzzle;
  }
}

/** With no budget, so that an id's puzzle rests on the rules alone and not on how the solver counts steps. */
const canClear = (start: BoardState, mostShifts: number, earlyBanks: boolean): boolean =>
  shortestClearing(start, { mostShifts, earlyBanks, steps: Infinity }).kind === 'cleared';

function coursePuzzle(id: string): Puzzle {
  const boards = CHAPTERS.flatMap(({ name }) => COURSE[name]);
  const start = parseMini(boards[COURSE_IDS.indexOf(id)]!);
  const solution = shortestClearing(start);
  if (solution.kind !== 'cleared') throw new Error(`${id} cannot be cleared`);
  return { start, par: solution.shifts, line: solution.moves };
}
