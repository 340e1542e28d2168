import { type ReadonlySignal, signal } from '@preact/signals';
import { cue } from '../kit/feedback/cue.ts';

export interface Progress {
  /** From 0. Past the last step, the tutorial is over. */
  readonly place: number;
  /** The step is done, and what it did is still on show. */
  readonly isPassed: boolean;
  /** Wrong moves at this step. */
  readonly misses: number;
}

/** A player's way through a tutorial's steps. */
export interface Walkthrough {
  readonly progress: ReadonlySignal<Progress>;
  /** Answers whether a move may be made: a right one passes the step, and a wrong one has it shown again. */
  attempt(isRight: boolean): boolean;
}

/** Long enough to watch a meld count up or a gate open. */
const LOOK_MS = 1300;

/** `isReady` holds the next step back for as long as something else is still to happen. */
export function createWalkthrough(isReady = (): boolean => true): Walkthrough {
  const progress = signal<Progress>({ place: 0, isPassed: false, misses: 0 });

  function moveOn(): void {
    if (isReady()) progress.value = { place: progress.peek().place + 1, isPassed: false, misses: 0 };
    else setTimeout(moveOn, LOOK_MS / 4);
  }

  return {
    progress,
    attempt(isRight) {
      const now = progress.peek();
      if (now.isPassed) return false;
      progress.value = isRight ? { ...now, isPassed: true } : { ...now, misses: now.misses + 1 };
      if (isRight) setTimeout(moveOn, LOOK_MS);
      else cue('refuse');
      return isRight;
    },
  };
}
