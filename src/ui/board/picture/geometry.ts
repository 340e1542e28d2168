import {
  COLUMNS,
  columnOf,
  GRID,
  ROWS,
  rowOf,
  SQUARES,
  slidesRow,
  squareAt,
} from '../../../engine/board/notation.ts';
import type { Board, BoardView, Direction, Shift, Square } from '../../../engine/board/types.ts';
import type { Point } from '../../kit/canvas/point.ts';

/** How far the canvas reaches past the squares on each side, for rims and glows. `board.css` matches it. */
export const BLEED = 10;

/** A *place* is a point measured in squares: (0, 0) is the middle of `a1`. */
export type Place = Point;

export const HEADINGS: Readonly<Record<Direction, Place>> = {
  L: { x: -1, y: 0 },
  R: { x: 1, y: 0 },
  U: { x: 0, y: -1 },
  D: { x: 0, y: 1 },
};

export type BoardSize = Pick<BoardView, 'columns' | 'rows'>;

export interface Geometry {
  /** One square's size, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The shorter of the two, which line widths and radii follow. */
  readonly unit: number;
  pointAt(place: Place): Point;
  centreOf(square: Square): Point;
}

export const placeOf = (square: Square): Place => ({ x: columnOf(square), y: rowOf(square) });

/** The square at a place, whether or not it holds a tile, or `null` beyond the largest board. */
export function squareAtPlace({ x, y }: Place): Square | null {
  const column = Math.round(x);
  const row = Math.round(y);
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? squareAt(row, column) : null;
}

export function neighbourOf(square: Square, direction: Direction): Square | null {
  const { x, y } = HEADINGS[direction];
  return squareAtPlace({ x: columnOf(square) + x, y: rowOf(square) + y });
}

export const areNeighbours = (one: Square, other: Square): boolean =>
  Math.abs(rowOf(one) - rowOf(other)) + Math.abs(columnOf(one) - columnOf(other)) === 1;

export const shiftThrough = (square: Square, direction: Direction): Shift => ({
  kind: 'shift',
  direction,
  line: slidesRow(direction) ? rowOf(square) : columnOf(square),
});

/** The squares that hold a tile, row by row. */
export const squaresOf = ({ tiles }: Board): Square[] => GRID.filter((square) => tiles[square]);

/** Those of a board's squares that lie in a shift's row or column. The board is by default the large one. */
export const lineOf = ({ direction, line }: Shift, squares = SQUARES): Square[] =>
  squares.filter((square) => shiftThrough(square, direction).line === line);

export function geometryFor(
  canvas: { readonly width: number; readonly height: number },
  { columns, rows }: BoardSize,
): Geometry {
  const width = (canvas.width - 2 * BLEED) / columns;
  const height = (canvas.height - 2 * BLEED) / rows;
  const pointAt = ({ x, y }: Place): Point => ({
    x: BLEED + (x + 0.5) * width,
    y: BLEED + (y + 0.5) * height,
  });
  return {
    width,
    height,
    unit: Math.min(width, height),
    pointAt,
    centreOf: (square) => pointAt(placeOf(square)),
  };
}

/** Where a point of the screen falls on the board that `canvas` shows. */
export function placeUnder(canvas: DOMRect, size: BoardSize, { x, y }: Point): Place {
  const { width, height } = geometryFor(canvas, size);
  return { x: (x - canvas.x - BLEED) / width - 0.5, y: (y - canvas.y - BLEED) / height - 0.5 };
}
