import { columnOf, GRID, rowOf } from './notation.ts';
import type { Board, Square } from './types.ts';

/** By square, the squares that are one step away. */
export type Links = readonly (readonly Square[])[];

/** Up, left, right and down, without wrapping. Cut corners count, because a maze starts and ends on one. */
export const NEIGHBOURS: Links = GRID.map((from) =>
  GRID.filter((to) => Math.abs(rowOf(from) - rowOf(to)) + Math.abs(columnOf(from) - columnOf(to)) === 1),
);

export const isLoose = (board: Board, square: Square): boolean =>
  Boolean(board.tiles[square]) && !board.locked[square];

export function lock(board: Board, path: readonly Square[]): Board {
  const locked = [...board.locked];
  for (const square of path) locked[square] = true;
  return { tiles: board.tiles, locked };
}
