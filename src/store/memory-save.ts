import { today } from '../daily/calendar.ts';
import type { Slot } from '../games/types.ts';
import type { OpenSave, Save } from './saves.ts';

/** A save that is never stored, for a lesson. */
export function memorySave<Play>(slot: Slot, play: Play): OpenSave<Play> {
  let current: Save<Play> = { version: 1, revision: 0, begun: today(), hints: 0, play };
  return {
    slot,
    begun: current.begun,
    catchUps: 0,
    get current() {
      return current;
    },
    async write(change) {
      current = { ...current, ...change };
      return 'saved';
    },
    refresh: async () => false,
    setAside: async () => {},
  };
}
