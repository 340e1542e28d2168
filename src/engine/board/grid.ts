import type { Board, Square } from './types.ts';

export const isLoose = (board: Board, square: Square): boolean =>
  Boolean(board.tiles[square]) && !board.locked[square];

export function lock(board: Board, path: readonly Square[]): Board {
  const locked = [...board.locked];
  for (const square of path) locked[square] = true;
  return { tiles: board.tiles, locked };
}
