import { findMelds } from '../../src/engine/board/find.ts';
import { playOut } from '../../src/engine/board/game.ts';
import { isLoose } from '../../src/engine/board/grid.ts';
import { tileRank } from '../../src/engine/board/meld.ts';
import { lineOf, slidesOf } from '../../src/engine/board/shift.ts';
import type { BoardState } from '../../src/engine/board/state.ts';
import type { Meld, Move, Shift } from '../../src/engine/board/types.ts';
import { CHAPTERS } from '../../src/engine/mini/notation.ts';
import type { Puzzle } from '../../src/engine/mini/scramble.ts';
import { LineSearch } from '../../src/engine/mini/search.ts';
import { shortestClearing } from '../../src/engine/mini/solve.ts';
import type { ChapterName } from '../../src/engine/mini/types.ts';

/** A line as the rules played it: each shift with the state before it, and the melds. */
export interface Played {
  readonly shifts: readonly { readonly shift: Shift; readonly before: BoardState }[];
  readonly melds: readonly Meld[];
}

/** Every line at par, with each bank put off for as long as it can be. */
export function parLines({ start, par }: Puzzle): Played[] {
  const lines: Played[] = [];
  new LineSearch(start, { steps: Infinity, earlyBanks: true }).findLines(par, (moves) => {
    lines.push(played(start, moves));
    return false;
  });
  return lines;
}

export function played(start: BoardState, moves: readonly Move[]): Played {
  const { states } = playOut(start, moves);
  const shifts = moves.flatMap((shift, at) =>
    shift.kind === 'shift' ? [{ shift, before: states[at]! }] : [],
  );
  return { shifts, melds: states.at(-1)!.melds };
}

/** Every shift wraps a tile. That can go unnoticed only if it takes the place of one of its own rank. */
function wrapsPlainly({ shift, before: { rules, board } }: Played['shifts'][number]) {
  const { from, to } = slidesOf(rules.shape, board, shift).at(-1)!;
  return tileRank(board.tiles[from]!) !== tileRank(board.tiles[to]!);
}

/** A lock lies between two loose tiles of the line, and not merely at its end. */
function hops({ shift, before: { rules, board } }: Played['shifts'][number]) {
  const loose = lineOf(rules.shape, shift).map((square) => isLoose(board, square));
  return loose.slice(loose.indexOf(true), loose.lastIndexOf(true)).includes(false);
}

export const hasStar = ({ tiles }: Meld) => tiles.includes('**');

export const hasAceInRun = ({ kind, tiles }: Meld) => kind === 'run' && tiles.some((tile) => tile[0] === 'A');

const USES: Record<ChapterName, (line: Played) => boolean> = {
  tracing: ({ melds }) => melds.length > 0,
  'one-shift': ({ shifts }) => shifts.length > 0,
  wrapping: ({ shifts }) => shifts.some(wrapsPlainly),
  'star-and-ace': ({ melds }) => melds.some((meld) => hasStar(meld) || hasAceInRun(meld)),
  hopping: ({ shifts }) => shifts.some(hops),
  'several-shifts': ({ shifts }) => shifts.length > 1,
};

/** Every line at par uses the chapter's idea, and one of them uses nothing from a later chapter. */
export function teaches(chapter: ChapterName, lines: readonly Played[]) {
  const names = CHAPTERS.map(({ name }) => name);
  const later = names.slice(names.indexOf(chapter) + 1);
  const banksEarly = ({ shifts }: Played) => shifts.some(({ before }) => before.melds.length > 0);
  const isWithinReach = (line: Played) =>
    !later.some((name) => USES[name](line)) && !(later.includes('hopping') && banksEarly(line));
  return lines.every(USES[chapter]) && lines.some(isWithinReach);
}

/** How many melds on show at the start put par out of reach. */
export function decoysOf({ start, par }: Puzzle) {
  const melds = findMelds(start.board, start.rules.shape.neighbours);
  const bySquares = new Map(melds.map(({ path }) => [path.toSorted().join(), path]));
  return [...bySquares.values()].filter((path) => {
    const banked = playOut(start, [{ kind: 'bank', path }]).states.at(-1)!;
    return shortestClearing(banked, { mostShifts: par }).kind !== 'cleared';
  }).length;
}
