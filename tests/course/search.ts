// Prints candidates for the course, without their solutions: npx tsx tests/course/search.ts [SEED]
import { rowOf } from '../../src/engine/board/notation.ts';
import { formatBoard } from '../../src/engine/board/text.ts';
import type { Meld } from '../../src/engine/board/types.ts';
import { chanceFrom } from '../../src/engine/cards/chance.ts';
import { layMelds } from '../../src/engine/mini/layout.ts';
import { CHAPTERS } from '../../src/engine/mini/notation.ts';
import { miniShape } from '../../src/engine/mini/rules.ts';
import { hangsTogether, scramble } from '../../src/engine/mini/scramble.ts';
import { shortestClearing } from '../../src/engine/mini/solve.ts';
import type { ChapterName } from '../../src/engine/mini/types.ts';
import { decoysOf, hasAceInRun, hasStar, parLines, teaches } from './ideas.ts';

interface Wish {
  readonly columns: number;
  readonly rows: number;
  readonly par: number;
  /** None if 0, and otherwise at least so many. */
  readonly decoys: number;
  readonly stars?: number;
  readonly banksEarly?: boolean;
  /** Must hold of the melds of every line at par. */
  readonly shows?: (melds: readonly Meld[]) => boolean;
}

const hasRank = ({ tiles }: Meld, rank: string) => tiles.some((tile) => tile[0] === rank);
const inRows = (melds: readonly Meld[]) => melds.every(({ path }) => new Set(path.map(rowOf)).size === 1);
const withATurn = (melds: readonly Meld[]) => melds.some(({ path }) => path.length > 3);
const starInSet = (melds: readonly Meld[]) => melds.some((meld) => hasStar(meld) && meld.kind === 'set');
const starInRun = (melds: readonly Meld[]) => melds.some((meld) => hasStar(meld) && meld.kind === 'run');
const lowAce = (melds: readonly Meld[]) => melds.some((meld) => hasAceInRun(meld) && hasRank(meld, '2'));
const highAce = (melds: readonly Meld[]) => melds.some((meld) => hasAceInRun(meld) && hasRank(meld, 'K'));
const bothAces = (melds: readonly Meld[]) => lowAce(melds) && highAce(melds);

const wish = (
  columns: number,
  rows: number,
  par: number,
  decoys: number,
  more: Partial<Wish> = {},
): Wish => ({
  columns,
  rows,
  par,
  decoys,
  ...more,
});

/** One shift, on boards that grow. */
const growing = (more: Partial<Wish> = {}) => [
  wish(3, 3, 1, 0, more),
  wish(3, 3, 1, 0, more),
  wish(4, 3, 1, 0, more),
  wish(3, 3, 1, 1, more),
  wish(4, 3, 1, 1, more),
  wish(4, 4, 1, 0, more),
  wish(4, 3, 1, 2, more),
  wish(4, 4, 1, 2, more),
];

const WISHES: Record<ChapterName, Wish[]> = {
  tracing: [
    wish(3, 3, 0, 0, { shows: inRows }),
    wish(3, 3, 0, 0, { shows: (melds) => melds.length === 3 && !inRows(melds) }),
    wish(3, 3, 0, 1, { shows: withATurn }),
    wish(4, 3, 0, 0),
    wish(4, 3, 0, 3),
    wish(4, 4, 0, 3),
    wish(4, 4, 0, 7),
    wish(4, 5, 0, 9),
  ],
  'one-shift': growing(),
  wrapping: growing(),
  'star-and-ace': [
    wish(3, 3, 0, 0, { stars: 1, shows: starInSet }),
    wish(3, 3, 0, 1, { stars: 1, shows: starInRun }),
    wish(3, 3, 0, 0, { shows: lowAce }),
    wish(3, 3, 1, 0, { shows: highAce }),
    wish(3, 3, 1, 1, { stars: 1, shows: starInRun }),
    wish(4, 3, 1, 1, { shows: bothAces }),
    wish(4, 3, 1, 2, { stars: 2 }),
    wish(4, 4, 1, 3, { stars: 1, shows: bothAces }),
  ],
  hopping: [
    wish(3, 3, 1, 0, { banksEarly: true }),
    wish(3, 3, 1, 0, { banksEarly: true }),
    wish(4, 3, 1, 0, { banksEarly: true }),
    wish(4, 3, 1, 1, { banksEarly: true }),
    wish(4, 4, 1, 0, { banksEarly: true }),
    wish(4, 3, 1, 2, { banksEarly: true, stars: 1 }),
    wish(4, 4, 1, 2, { banksEarly: true }),
    wish(4, 4, 1, 4, { banksEarly: true, stars: 1 }),
  ],
  'several-shifts': [
    wish(3, 3, 2, 0),
    wish(3, 3, 2, 1),
    wish(4, 3, 2, 0),
    wish(4, 3, 2, 1, { stars: 1 }),
    wish(4, 4, 2, 1),
    wish(4, 3, 2, 0, { banksEarly: true }),
    wish(4, 3, 3, 0),
    wish(4, 4, 3, 1, { stars: 1 }),
  ],
};

const TRIES = 20_000;

function search(chapter: ChapterName, wanted: Wish, seed: string) {
  const { columns, rows, par, stars = 0, banksEarly = false, shows = () => true } = wanted;
  const chance = chanceFrom(seed);
  const shape = miniShape(columns, rows);
  const isBeforeAces = ['tracing', 'one-shift', 'wrapping'].includes(chapter);
  for (let tries = 0; tries < TRIES; tries++) {
    const puzzle = scramble(shape, layMelds(shape, stars, chance), { par, banksEarly }, chance);
    if (!puzzle || (wanted.decoys > 0 && !hangsTogether(puzzle))) continue;
    const board = formatBoard(shape, puzzle.start.board);
    if (isBeforeAces && board.includes('A')) continue;
    if (shortestClearing(puzzle.start, { mostShifts: par - 1 }).kind === 'cleared') continue;
    const lines = parLines(puzzle);
    if (!teaches(chapter, lines) || !lines.every(({ melds }) => shows(melds))) continue;
    const decoys = decoysOf(puzzle);
    const isAsWished = wanted.decoys === 0 ? decoys === 0 : decoys >= wanted.decoys;
    if (isAsWished) return `${board} | par ${par} | decoys ${decoys} | lines ${lines.length}`;
  }
  return 'none found';
}

const [seed = 'course'] = process.argv.slice(2);
for (const { name } of CHAPTERS) {
  console.log(`# ${name}`);
  for (const [place, wanted] of WISHES[name].entries()) {
    console.log(search(name, wanted, `${seed}:${name}:${place}`));
  }
}
