import { isLoose } from '../board/grid.ts';
import { GRID, TILES } from '../board/notation.ts';
import type { Board, Tile } from '../board/types.ts';
import type { Arrow } from './arrows.ts';

/**
 * A board as the searches see it: by square, an index into `TILE_OF`. A locked tile can never matter again,
 * so it is `NO_TILE`, like a cut corner.
 */
export type TileCodes = number[];

export const NO_TILE = 0;

const TILE_OF: readonly (Tile | null)[] = [null, ...TILES];

/** A table of some fact about each tile, to look codes up in. It holds 0 for `NO_TILE`. */
export const byCode = (factOf: (tile: Tile) => number): Int32Array =>
  Int32Array.from(TILE_OF, (tile) => (tile ? factOf(tile) : 0));

export const codesOf = (board: Board): TileCodes =>
  GRID.map((square) => (isLoose(board, square) ? TILE_OF.indexOf(board.tiles[square]!) : NO_TILE));

/** The codes after a shift, or `null` if its line is stuck. */
export function shiftedCodes(codes: TileCodes, { squares }: Arrow): TileCodes | null {
  const next = codes.slice();
  let first = -1;
  let previous = -1;
  for (const square of squares) {
    if (codes[square] === NO_TILE) continue;
    if (first < 0) first = square;
    else next[square] = codes[previous]!;
    previous = square;
  }
  if (previous === first) return null;
  next[first] = codes[previous]!;
  return next;
}
