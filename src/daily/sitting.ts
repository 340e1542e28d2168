import { type ReadonlySignal, signal } from '@preact/signals';
import type { AnyPlay, Day } from '../games/types.ts';
import { dealDay } from './calendar.ts';

/** Long enough to plan a maze or take a call. After a longer break the player sits down anew. */
const LONGEST_BREAK_MS = 3_600_000;

/** A player's stay at one game. */
export interface Sitting {
  /** The day on which it began, which midnight does not change. */
  readonly day: ReadonlySignal<Day>;
  /** Notes that the player is at the game now. */
  attend(): void;
}

export function startSitting(): Sitting {
  const day = signal(dealDay());
  let lastSeen = Date.now();
  return {
    day,
    attend() {
      // A clock that was put back is a break too.
      if (Math.abs(Date.now() - lastSeen) > LONGEST_BREAK_MS) day.value = dealDay();
      lastSeen = Date.now();
    },
  };
}

/** Where undo is free, going back to the deal does not unmake the first move. */
export const hasFirstMove = ({ moves, undone }: AnyPlay): boolean => moves.length > 0 || !!undone?.length;
