import { isLoose } from './grid.ts';
import { COLUMNS, columnOf, ROWS, rowOf, SQUARES } from './notation.ts';
import type { Board, Direction, Shift, Square } from './types.ts';

const OPPOSITE: Record<Direction, Direction> = { L: 'R', R: 'L', U: 'D', D: 'U' };

const linesBy = (count: number, lineOf: (square: Square) => number) =>
  Array.from({ length: count }, (_, line) => SQUARES.filter((square) => lineOf(square) === line));

const backwards = (lines: Square[][]) => lines.map((squares) => squares.toReversed());

const LINES: Record<Direction, Square[][]> = {
  L: backwards(linesBy(ROWS, rowOf)),
  R: linesBy(ROWS, rowOf),
  U: backwards(linesBy(COLUMNS, columnOf)),
  D: linesBy(COLUMNS, columnOf),
};

/** All 44 arrows. */
export const SHIFTS: readonly Shift[] = (['L', 'R', 'U', 'D'] as const).flatMap((direction) =>
  LINES[direction].map((_, line): Shift => ({ kind: 'shift', direction, line })),
);

export const opposite = (shift: Shift): Shift => ({ ...shift, direction: OPPOSITE[shift.direction] });

/** The squares of a shift's row or column, in the order that tiles travel along it. */
export const lineOf = ({ direction, line }: Shift): readonly Square[] => LINES[direction][line]!;

/** Each loose tile goes to the next loose square, and the last to the first. A stuck line has no slides. */
export function slidesOf(board: Board, shift: Shift): { from: Square; to: Square }[] {
  const loose = lineOf(shift).filter((square) => isLoose(board, square));
  return loose.length < 2 ? [] : loose.map((from, index) => ({ from, to: loose[index + 1] ?? loose[0]! }));
}

/** The board after the shift, or `null` if its line is stuck. */
export function shifted(board: Board, shift: Shift): Board | null {
  const slides = slidesOf(board, shift);
  if (slides.length === 0) return null;
  const tiles = [...board.tiles];
  for (const { from, to } of slides) tiles[to] = board.tiles[from]!;
  return { tiles, locked: board.locked };
}
