import { reducedMotion } from '../styles/appearance.ts';
import type { Pen } from './canvas.tsx';
import type { Point } from './point.ts';

const shapes = new Map<string, Path2D>();

/** Fills a shape from a 24-unit square, centred on a point. With `lineWidth`, in those units, it outlines it. */
export function paintShape(
  context: CanvasRenderingContext2D,
  path: string,
  { x, y }: Point,
  size: number,
  colour: string,
  lineWidth = 0,
): void {
  const shape = shapes.get(path) ?? new Path2D(path);
  shapes.set(path, shape);
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / 24, size / 24);
  if (lineWidth) {
    Object.assign(context, { strokeStyle: colour, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke(
      shape,
    );
  } else {
    Object.assign(context, { fillStyle: colour }).fill(shape);
  }
  context.restore();
}

/** Fills a rounded rectangle centred on a point, and leaves it as the current path. */
export function paintPlate(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  width: number,
  height: number,
  radius: number,
  fill: string | CanvasGradient,
): void {
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, radius);
  context.fillStyle = fill;
  context.fill();
}

/** Prints bold figures or capitals centred on a point, narrowed if they would be wider than `room`. */
export function paintFigures(
  { context, colour }: Pen,
  text: string,
  { x, y }: Point,
  size: number,
  fill: string,
  room?: number,
): void {
  Object.assign(context, {
    font: `700 ${size}px ${colour('figures')}`,
    textAlign: 'center',
    direction: 'ltr',
    fillStyle: fill,
  });
  // Capitals stand about 0.72 of the font size high; the `middle` baseline differs from font to font.
  context.fillText(text, x, y + size * 0.36, room);
}

/** How far along a motion is, from 0 to 1. With reduced motion everything has already arrived. */
export const progress = (now: number, start: number, duration: number): number =>
  reducedMotion.value ? 1 : Math.min(1, Math.max(0, (now - start) / duration));

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;
