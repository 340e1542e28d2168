import type { Square } from '../../../engine/board/types.ts';
import { between, type Point } from '../../kit/canvas/point.ts';
import type { Geometry } from './geometry.ts';

/** A rectangle round a straight stretch of squares, shrunk by `inset` on every side. */
export function boxRound(
  { centreOf, width, height }: Geometry,
  squares: readonly Square[],
  inset = 0,
): [centre: Point, width: number, height: number] {
  const [first, last] = [centreOf(squares[0] ?? 0), centreOf(squares.at(-1) ?? 0)];
  return [
    between(first, last, 0.5),
    last.x - first.x + width - 2 * inset,
    last.y - first.y + height - 2 * inset,
  ];
}

/** Fills a path's squares as one band, joined only where the path itself goes. */
export function paintRibbon(
  context: CanvasRenderingContext2D,
  geometry: Geometry,
  path: readonly Square[],
  inset: number,
  fill: string,
): void {
  const radius = Math.max(2, geometry.unit * 0.24 - inset);
  context.beginPath();
  for (const [place, square] of path.entries()) {
    const pair = [square, path[place + 1] ?? square].sort((one, other) => one - other);
    const [{ x, y }, width, height] = boxRound(geometry, pair, inset);
    context.roundRect(x - width / 2, y - height / 2, width, height, radius);
  }
  Object.assign(context, { fillStyle: fill }).fill();
}

/** Strokes a line through points, with round ends and corners. */
export function paintLine(
  context: CanvasRenderingContext2D,
  points: readonly Point[],
  lineWidth: number,
  strokeStyle: string,
): void {
  Object.assign(context, { lineWidth, strokeStyle, lineCap: 'round', lineJoin: 'round' }).beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.stroke();
}

/** Paints with colours that darken what is there and hide none of it, as a highlighter does. */
export function highlight(context: CanvasRenderingContext2D, strength: number, paint: () => void): void {
  context.save();
  Object.assign(context, { globalCompositeOperation: 'multiply', globalAlpha: strength });
  paint();
  context.restore();
}
