import { peopleAmong } from '../../../games/table-play.ts';
import { settings } from '../../../store/settings.ts';
import type { TablePosition } from './position.ts';

/** How long a bot waits before each draw and each discard. */
export const PAUSE_MS = { slow: 1500, normal: 750, fast: 350, instant: 0 } as const;

/** Once every person has left the deal, nobody should have to sit through it. */
export function pauseFor({ view, seats }: Pick<TablePosition, 'view' | 'seats'>): number {
  const people = peopleAmong(seats);
  const haveLeft = people.length > 0 && people.every((seat) => view.seats[seat]?.status !== 'playing');
  return Math.min(PAUSE_MS[settings.peek().tableSpeed], haveLeft ? PAUSE_MS.fast : Infinity);
}
