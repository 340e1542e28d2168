import { columnOf, rowOf, squareAt } from '../board/notation.ts';
import type { Square } from '../board/types.ts';
import { LONGEST_SIDE } from './rules.ts';

/** The place of a square's bit in `Cells`. */
export type Cell = number;

/** A set of a Mini's squares, one bit each. */
export type Cells = number;

/** A spare bit after each row keeps a step sideways from reaching the next row. */
const ROW_BITS = LONGEST_SIDE + 1;

export const CELL_COUNT = ROW_BITS * LONGEST_SIDE;

const HIGHEST_PLACE = 31;

export const cellOf = (square: Square): Cell => rowOf(square) * ROW_BITS + columnOf(square);

export const squareOf = (cell: Cell): Square => squareAt(Math.floor(cell / ROW_BITS), cell % ROW_BITS);

export const cellsOf = (squares: readonly Square[]): Cells =>
  squares.reduce((cells, square) => cells | (1 << cellOf(square)), 0);

export const lastCell = (cells: Cells): Cell => HIGHEST_PLACE - Math.clz32(cells);

export const firstCell = (cells: Cells): Cell => lastCell(cells & -cells);

export const withoutFirst = (cells: Cells): Cells => cells & (cells - 1);

/** Those with a neighbour among `cells`. Some may lie off the board. */
export const beside = (cells: Cells): Cells =>
  (cells << 1) | (cells >> 1) | (cells << ROW_BITS) | (cells >> ROW_BITS);

/** Those of `cells` that lie on some path of three within them. */
export function inPathsOfThree(cells: Cells): Cells {
  const left = cells << 1;
  const right = cells >> 1;
  const above = cells << ROW_BITS;
  const below = cells >> ROW_BITS;
  const middles = cells & ((left & right) | (above & below) | ((left | right) & (above | below)));
  return middles | (beside(middles) & cells);
}
