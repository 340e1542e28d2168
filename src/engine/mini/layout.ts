import { HIGH_ACE, SHORTEST_MELD } from '../board/meld.ts';
import { GRID } from '../board/notation.ts';
import type { Shape } from '../board/shape.ts';
import type { Square, Tile } from '../board/types.ts';
import { type Chance, shuffled } from '../cards/chance.ts';
import { RANKS, SUITS } from '../cards/notation.ts';
import { ACE, KING } from './rank-splitter.ts';

/** A board that is all melds. */
export interface MeldedBoard {
  readonly paths: readonly (readonly Square[])[];
  /** By square. */
  readonly tiles: readonly (Tile | null)[];
}

const MELD_LENGTHS = [3, 3, 3, 4, 4, 4, 5, 5, 6];

/** A longer set is only a patch of one rank. */
const LONGEST_SET = 4;

/** More of one rank would meld almost anywhere. */
const MOST_OF_A_RANK = 5;

export const pick = <Item>(items: readonly Item[], chance: Chance): Item => items[chance(items.length)]!;

/** Fills a shape with melds: runs, and at least one set. Its cards come from two decks. */
export function layMelds(shape: Shape, stars: number, chance: Chance): MeldedBoard {
  for (;;) {
    const paths = layPaths(shape, chance);
    const melds = paths && chooseRanks(paths, chance);
    if (!melds) continue;

    const tiles: (Tile | null)[] = GRID.map(() => null);
    const suitsLeft = RANKS.map(() => [...shuffled(SUITS, chance), ...shuffled(SUITS, chance)]);
    for (const [meld, path] of paths.entries()) {
      for (const [place, square] of path.entries()) {
        const index = melds[meld]![place]! - ACE;
        tiles[square] = `${RANKS[index]!}${suitsLeft[index]!.pop()!}`;
      }
    }
    const innerSquares = paths.flatMap((path) => path.slice(1, -1));
    for (const square of shuffled(innerSquares, chance).slice(0, stars)) tiles[square] = '**';
    return { paths, tiles };
  }
}

/** Random walks, each from the most hemmed-in square that is free. `null` if one is cut short. */
function layPaths({ squares, neighbours }: Shape, chance: Chance): Square[][] | null {
  const free = new Set(shuffled(squares, chance));
  const exitsOf = (square: Square) => neighbours[square]!.filter((next) => free.has(next));
  const paths: Square[][] = [];
  while (free.size > 0) {
    const length = pick(MELD_LENGTHS, chance);
    const path: Square[] = [];
    let choices = [
      [...free].reduce((best, next) => (exitsOf(next).length < exitsOf(best).length ? next : best)),
    ];
    while (path.length < length && choices.length > 0) {
      const square = pick(choices, chance);
      path.push(square);
      free.delete(square);
      choices = exitsOf(square);
    }
    if (path.length < SHORTEST_MELD) return null;
    paths.push(path);
  }
  return paths;
}

/** The ranks along each path, or `null` if they have too little variety. */
function chooseRanks(paths: readonly (readonly Square[])[], chance: Chance): number[][] | null {
  const melds = paths.map(({ length }) =>
    length <= LONGEST_SET && chance(2) === 0 ? randomSet(length, chance) : randomRun(length, chance),
  );
  const setRanks = melds.filter((meld) => meld[0] === meld[1]).map((meld) => meld[0]);
  const ranks = melds.flat();
  const isVaried =
    setRanks.length > 0 &&
    setRanks.length < melds.length &&
    new Set(setRanks).size === setRanks.length &&
    ranks.every((rank) => ranks.filter((other) => other === rank).length <= MOST_OF_A_RANK);
  return isVaried ? melds : null;
}

const randomSet = (length: number, chance: Chance): number[] => Array(length).fill(ACE + chance(KING));

function randomRun(length: number, chance: Chance): number[] {
  const lowest = ACE + chance(HIGH_ACE - length + 1);
  const ranks = Array.from({ length }, (_, place) => (lowest + place === HIGH_ACE ? ACE : lowest + place));
  return chance(2) === 0 ? ranks : ranks.toReversed();
}
