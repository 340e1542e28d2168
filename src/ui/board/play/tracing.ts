import { COLUMNS, columnOf, rowOf } from '../../../engine/board/notation.ts';
import type { BoardView, Square } from '../../../engine/board/types.ts';
import { between } from '../../kit/canvas/point.ts';
import { areNeighbours, type BoardSize, neighbourOf, type Place, placeOf } from '../picture/geometry.ts';

export interface Trace {
  readonly path: readonly Square[];
  /** A square that the player pushed towards, and that the trace cannot step to. */
  readonly blocked?: Square | undefined;
}

/** By square, where a step may go. The worker decides that; here is only what a finger means. */
type Steps = BoardView['steps'];

type Ground = Pick<BoardView, 'tiles' | 'steps'>;

// Distances from the middle of the trace's last square, in squares. A turn asks for more than going straight
// on, so that a slanting drag keeps to its line.
const STRAIGHT_ON = 0.6;
const TURN = 0.74;
/** Further than this beyond a wall, the finger no longer steers. */
const LEASH = 1.7;
/** A flick is followed in strides this long, as if the finger had reported each one. */
const STRIDE = 0.2;
/** How far beyond the large board's edge letting go cancels. */
const CANCEL_BEYOND = 1.1;

export function afterTap(path: readonly Square[], square: Square, steps: Steps): Trace {
  const tip = path.at(-1);
  if (square === tip) return { path: path.slice(0, -1) };
  if (path.includes(square)) return { path: path.slice(0, path.indexOf(square) + 1) };
  if (tip === undefined || !areNeighbours(tip, square)) return { path: [square] };
  return steps[tip]?.includes(square) ? { path: [...path, square] } : { path, blocked: square };
}

export function afterDrag(path: readonly Square[], from: Place, to: Place, ground: Ground): Trace {
  const strides = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE));
  let trace: Trace = { path };
  for (let stride = 1; stride <= strides; stride++) {
    trace = stepTowards(trace.path, between(from, to, stride / strides), ground);
  }
  return trace;
}

export function isWellOutside({ x, y }: Place, { columns, rows }: BoardSize): boolean {
  // A board of fewer columns has larger squares, and a whole one beyond its edge would be off the screen.
  const beyond = CANCEL_BEYOND * Math.sqrt(columns / COLUMNS);
  return Math.max(-x, x - (columns - 1), -y, y - (rows - 1)) > 0.5 + beyond;
}

function stepTowards(path: readonly Square[], finger: Place, { tiles, steps }: Ground): Trace {
  const tip = path.at(-1);
  const previous = path.at(-2);
  if (tip === undefined) return { path };
  const across = finger.x - placeOf(tip).x;
  const down = finger.y - placeOf(tip).y;
  const pulls = [
    {
      next: neighbourOf(tip, across < 0 ? 'L' : 'R'),
      excess:
        Math.abs(across) - (previous !== undefined && rowOf(previous) !== rowOf(tip) ? TURN : STRAIGHT_ON),
    },
    {
      next: neighbourOf(tip, down < 0 ? 'U' : 'D'),
      excess:
        Math.abs(down) -
        (previous !== undefined && columnOf(previous) !== columnOf(tip) ? TURN : STRAIGHT_ON),
    },
  ].sort((one, other) => other.excess - one.excess);

  let blocked: Square | undefined;
  for (const { next, excess } of pulls) {
    if (excess <= 0) break;
    if (next === previous) return { path: path.slice(0, -1) };
    if (next !== null && !path.includes(next)) {
      if (steps[tip]?.includes(next)) return { path: [...path, next] };
      if (tiles[next]) blocked ??= next;
    }
    if (excess + STRAIGHT_ON > LEASH) break;
  }
  return { path, blocked };
}
