import { columnOf, GRID, ROWS, rowOf, slidesRow } from '../board/notation.ts';
import { FULL_SHAPE } from '../board/shape.ts';
import { lineOf, shiftsOf } from '../board/shift.ts';
import type { Limits, Shift, Square } from '../board/types.ts';

/** A shift, with what the searches ask of it worked out beforehand. */
export interface Arrow {
  readonly shift: Shift;
  readonly squares: readonly Square[];
  /** Its line, as one bit of a set of lines: the rows come first, then the columns. */
  readonly lineBit: number;
  readonly isRow: boolean;
}

export const ARROWS: readonly Arrow[] = shiftsOf(FULL_SHAPE).map((shift) => {
  const isRow = slidesRow(shift.direction);
  return {
    shift,
    squares: lineOf(FULL_SHAPE, shift),
    lineBit: 1 << (isRow ? shift.line : ROWS + shift.line),
    isRow,
  };
});

/** Those that the rules let slide. */
export const arrowsFor = ({ directions }: Limits): Arrow[] =>
  ARROWS.filter(({ shift }) => directions.includes(shift.direction));

export const ALL_LINES = ~0;
export const NO_LINES = 0;

/** By square, its row and its column as a set of lines. */
export const LINES_THROUGH: readonly number[] = GRID.map(
  (square) => (1 << rowOf(square)) | (1 << (ROWS + columnOf(square))),
);

/**
 * Whether there is no need to try `arrow` straight after `previous`: it would undo it, or the two slide
 * parallel lines and so are tried in the other order.
 */
export const isRedundant = (previous: Arrow | null, arrow: Arrow): boolean =>
  previous?.isRow === arrow.isRow && previous !== arrow && arrow.lineBit <= previous.lineBit;
