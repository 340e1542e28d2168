import { COLUMNS, columnOf, GRID, ROWS, rowOf } from './notation.ts';
import type { Direction, Square } from './types.ts';

/** By square, the squares that are one step away. */
export type Links = readonly (readonly Square[])[];

interface Outline {
  readonly columns: number;
  readonly rows: number;
  readonly cutCorners: boolean;
}

/** A board's geometry. Every shape starts at `a1` of the one grid, so a square has the same number in all. */
export interface Shape {
  readonly columns: number;
  readonly rows: number;
  /** Those that hold a tile. */
  readonly squares: readonly Square[];
  /** Up, left, right and down, without wrapping. Cut corners count, because a maze starts and ends on one. */
  readonly neighbours: Links;
  /** By direction and then by row or column, its squares in the order that tiles travel along it. */
  readonly lines: Readonly<Record<Direction, readonly (readonly Square[])[]>>;
}

export function shapeOf({ columns, rows, cutCorners }: Outline): Shape {
  const rectangle = GRID.filter((square) => rowOf(square) < rows && columnOf(square) < columns);
  const isCut = (square: Square) =>
    cutCorners && [0, rows - 1].includes(rowOf(square)) && [0, columns - 1].includes(columnOf(square));
  const squares = rectangle.filter((square) => !isCut(square));
  const linesBy = (count: number, lineOf: (square: Square) => number) =>
    Array.from({ length: count }, (_, line) => squares.filter((square) => lineOf(square) === line));
  const rightwards = linesBy(rows, rowOf);
  const downwards = linesBy(columns, columnOf);
  return {
    columns,
    rows,
    squares,
    neighbours: GRID.map((from) => rectangle.filter((to) => stepsBetween(from, to) === 1)),
    lines: { L: backwards(rightwards), R: rightwards, U: backwards(downwards), D: downwards },
  };
}

const stepsBetween = (from: Square, to: Square): number =>
  Math.abs(rowOf(from) - rowOf(to)) + Math.abs(columnOf(from) - columnOf(to));

const backwards = (lines: Square[][]) => lines.map((squares) => squares.toReversed());

/** The 116 squares that a deal fills. Mazes and the solver's tables are made for this shape alone. */
export const FULL_SHAPE = shapeOf({ columns: COLUMNS, rows: ROWS, cutCorners: true });
