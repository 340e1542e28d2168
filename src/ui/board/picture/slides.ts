import { slidesRow } from '../../../engine/board/notation.ts';
import type { Shift, Square } from '../../../engine/board/types.ts';
import { easeOut, progress } from '../../kit/canvas/paint.ts';
import { HEADINGS, lineOf, type Place, placeOf } from './geometry.ts';
import type { BoardAnimation } from './scene.ts';

const SLIDE_MS = 170;

/** A tile on its way to a square. */
export interface Flight {
  readonly shift: Shift;
  /** Two places if it wraps: it leaves at one end of the line as it comes in at the other. */
  readonly places: readonly Place[];
  /** From 0 on the felt to 1 at the top of a hop over a locked tile. */
  readonly lift: number;
}

/** The shifts whose tiles are still on their way. */
export const shiftsUnderWay = (now: number, animations: readonly BoardAnimation[]): Shift[] =>
  animations.flatMap((animation) =>
    animation.kind === 'slid' && progress(now, animation.start, SLIDE_MS) < 1 ? [animation.shift] : [],
  );

/** The tiles in flight, by the square that each already belongs to. */
export function flightsAt(
  now: number,
  animations: readonly BoardAnimation[],
  squares: readonly Square[],
): Map<Square, Flight> {
  const flights = new Map<Square, Flight>();
  for (const animation of animations) {
    const share = progress(now, animation.start, SLIDE_MS);
    if (animation.kind !== 'slid' || share === 1) continue;
    const { shift, slides } = animation;
    const heading = HEADINGS[shift.direction];
    const length = lineOf(shift, squares).length;
    const along = (square: Square): number =>
      slidesRow(shift.direction) ? placeOf(square).x * heading.x : placeOf(square).y * heading.y;

    for (const { from, to } of slides) {
      const wraps = along(to) < along(from);
      const distance = along(to) - along(from) + (wraps ? length : 0);
      const toGo = distance * (1 - easeOut(share));
      const { x, y } = placeOf(to);
      flights.set(to, {
        shift,
        places: (wraps ? [toGo, toGo - length] : [toGo]).map((back) => ({
          x: x - heading.x * back,
          y: y - heading.y * back,
        })),
        lift: distance > 1 ? Math.sin(Math.PI * easeOut(share)) : 0,
      });
    }
  }
  return flights;
}
