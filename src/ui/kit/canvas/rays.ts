import type { Point } from './point.ts';

/** Begins a path of rays from a point, each as wide as the gap beside it. */
export function outlineRays(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  count: number,
  length: number,
): void {
  const step = (2 * Math.PI) / count;
  context.beginPath();
  for (let ray = 0; ray < count; ray++) {
    context.moveTo(x, y);
    context.arc(x, y, length, (ray - 0.25) * step, (ray + 0.25) * step);
  }
}
