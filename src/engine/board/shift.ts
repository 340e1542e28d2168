import { isLoose } from './grid.ts';
import type { Shape } from './shape.ts';
import type { Board, Direction, Shift, Square } from './types.ts';

const OPPOSITE: Record<Direction, Direction> = { L: 'R', R: 'L', U: 'D', D: 'U' };

/** Every arrow round a board. */
export const shiftsOf = ({ lines }: Shape): Shift[] =>
  (['L', 'R', 'U', 'D'] as const).flatMap((direction) =>
    lines[direction].map((_, line): Shift => ({ kind: 'shift', direction, line })),
  );

export const opposite = (shift: Shift): Shift => ({ ...shift, direction: OPPOSITE[shift.direction] });

/** The squares of a shift's row or column, in the order that tiles travel along it. None off the board. */
export const lineOf = ({ lines }: Shape, { direction, line }: Shift): readonly Square[] =>
  lines[direction][line] ?? [];

/** Each loose tile goes to the next loose square, and the last to the first. A stuck line has no slides. */
export function slidesOf(shape: Shape, board: Board, shift: Shift): { from: Square; to: Square }[] {
  const loose = lineOf(shape, shift).filter((square) => isLoose(board, square));
  return loose.length < 2 ? [] : loose.map((from, index) => ({ from, to: loose[index + 1] ?? loose[0]! }));
}

/** The board after the shift, or `null` if its line is stuck. */
export function shifted(shape: Shape, board: Board, shift: Shift): Board | null {
  const slides = slidesOf(shape, board, shift);
  if (slides.length === 0) return null;
  const tiles = [...board.tiles];
  for (const { from, to } of slides) tiles[to] = board.tiles[from]!;
  return { tiles, locked: board.locked };
}
