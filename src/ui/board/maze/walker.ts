import { type ReadonlySignal, signal } from '@preact/signals';
import { START } from '../../../engine/board/notation.ts';
import type { Square } from '../../../engine/board/types.ts';
import { progress } from '../../kit/canvas/paint.ts';
import { between } from '../../kit/canvas/point.ts';
import { type Place, placeOf } from '../picture/geometry.ts';
import type { Corridors } from './corridors.ts';

const STEP_MS = 75;
const LONGEST_RUN_MS = 1200;

interface Run {
  readonly way: readonly Square[];
  readonly start: number;
}

export interface Whereabouts {
  /** From the start to where the walker is, which is the last of them. */
  readonly trail: readonly Place[];
  /** From 0 to 1 over one step; 0 at rest. */
  readonly stride: number;
  readonly isMoving: boolean;
}

/** Walking is no move, so where the walker stands is the page's affair and is never saved. */
export interface Walker {
  /** Where it is, or is running to. */
  readonly square: ReadonlySignal<Square>;
  runTo(square: Square, delayMs?: number): void;
  whereabouts(now: number): Whereabouts;
}

export function createWalker(corridors: Corridors, standing: Square): Walker {
  const run = signal<Run>({ way: [standing], start: -Infinity });
  const square = signal(standing);

  function stepsAt(now: number, { way, start }: Run): number {
    const steps = way.length - 1;
    return steps && steps * progress(now, start, Math.min(LONGEST_RUN_MS, steps * STEP_MS));
  }

  return {
    square,
    runTo(target, delayMs = 0) {
      const now = performance.now();
      const reached = run.peek().way[Math.round(stepsAt(now, run.peek()))] ?? target;
      run.value = { way: corridors.between(reached, target), start: now + delayMs };
      square.value = target;
    },
    whereabouts(now) {
      const { way } = run.value;
      const steps = stepsAt(now, run.value);
      const [behind = START, ahead = START] = [way[Math.floor(steps)], way[Math.ceil(steps)]];
      const toAhead = corridors.between(START, ahead);
      const walked = corridors.between(START, behind).filter((passed) => toAhead.includes(passed));
      return {
        trail: [...walked.map(placeOf), between(placeOf(behind), placeOf(ahead), steps % 1)],
        stride: steps % 1,
        isMoving: steps < way.length - 1,
      };
    },
  };
}
