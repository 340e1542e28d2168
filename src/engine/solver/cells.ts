import { isLoose } from '../board/grid.ts';
import { columnOf, GRID, ROWS, rowOf, slidesRow, TILES } from '../board/notation.ts';
import { FULL_SHAPE } from '../board/shape.ts';
import { lineOf, shiftsOf } from '../board/shift.ts';
import type { Board, Shift, Square, Tile } from '../board/types.ts';

/**
 * A board as the searches see it: by square, an index into `TILE_OF`. A locked tile can never matter again,
 * so it is `GONE`, like a cut corner.
 */
export type Cells = number[];

export const GONE = 0;

const TILE_OF: readonly (Tile | null)[] = [null, ...TILES];

/** A table of some fact about each tile, to look cells up in. It holds 0 for `GONE`. */
export const byCell = (factOf: (tile: Tile) => number): Int32Array =>
  Int32Array.from(TILE_OF, (tile) => (tile ? factOf(tile) : 0));

export const cellsOf = (board: Board): Cells =>
  GRID.map((square) => (isLoose(board, square) ? TILE_OF.indexOf(board.tiles[square]!) : GONE));

/** A shift, with what the searches ask of it worked out beforehand. */
export interface Arrow {
  readonly shift: Shift;
  readonly squares: readonly Square[];
  /** Its line, as one bit of a set of lines: the rows come first, then the columns. */
  readonly line: number;
  readonly isRow: boolean;
}

export const ARROWS: readonly Arrow[] = shiftsOf(FULL_SHAPE).map((shift) => {
  const isRow = slidesRow(shift.direction);
  return {
    shift,
    squares: lineOf(FULL_SHAPE, shift),
    line: 1 << (isRow ? shift.line : ROWS + shift.line),
    isRow,
  };
});

/** By square, its row and its column as a set of lines. */
export const LINES_THROUGH: readonly number[] = GRID.map(
  (square) => (1 << rowOf(square)) | (1 << (ROWS + columnOf(square))),
);

/** The cells after a shift, or `null` if its line is stuck. */
export function slid(cells: Cells, { squares }: Arrow): Cells | null {
  const next = cells.slice();
  let first = -1;
  let previous = -1;
  for (const square of squares) {
    if (cells[square] === GONE) continue;
    if (first < 0) first = square;
    else next[square] = cells[previous]!;
    previous = square;
  }
  if (previous === first) return null;
  next[first] = cells[previous]!;
  return next;
}

/**
 * Whether there is no need to try `arrow` straight after `previous`: it would undo it, or the two slide
 * parallel lines and so are tried in the other order.
 */
export const isRedundant = (previous: Arrow | null, arrow: Arrow): boolean =>
  previous?.isRow === arrow.isRow && previous !== arrow && arrow.line <= previous.line;
