import type { Shift, Square } from '../../../engine/board/types.ts';
import type { Area, Point } from '../../kit/canvas/point.ts';
import { BLEED, type Geometry, lineOf } from './geometry.ts';

const HOP_GROWTH = 0.3;

/** How much a tile grows as it hops: no more than the canvas has room for. */
export const hopGrowth = ({ unit }: Geometry): number => Math.min(HOP_GROWTH, (2 * BLEED) / unit);

/** All that the tiles of these shifts' lines can cover, even at the top of a hop. */
export function areaOfLines(geometry: Geometry, squares: readonly Square[], shifts: readonly Shift[]): Area {
  const centres = shifts.flatMap((shift) => lineOf(shift, squares)).map(geometry.centreOf);
  const xs = centres.map(({ x }) => x);
  const ys = centres.map(({ y }) => y);
  // One pixel more, since a tile is put on whole pixels.
  const reach = (side: number): number => (side * (1 + hopGrowth(geometry))) / 2 + 1;
  return {
    left: Math.min(...xs) - reach(geometry.width),
    top: Math.min(...ys) - reach(geometry.height),
    right: Math.max(...xs) + reach(geometry.width),
    bottom: Math.max(...ys) + reach(geometry.height),
  };
}

/** Whether any of a box with this centre lies in the area. */
export const overlaps = (area: Area, { x, y }: Point, width: number, height: number): boolean =>
  x + width / 2 > area.left &&
  x - width / 2 < area.right &&
  y + height / 2 > area.top &&
  y - height / 2 < area.bottom;
