import { peopleHere, type SeatedPlayer } from '../../../games/table-play.ts';
import type { TablePosition } from './position.ts';

/** Whether people pass the device round, and must not see each other's cards. */
export const isShared = (seats: readonly SeatedPlayer[]): boolean => peopleHere(seats).length > 1;

/** What is left of a position for anyone to see. */
export const withoutHand = ({ view, seats }: TablePosition): TablePosition => ({
  view: { ...view, seat: null, hand: [] },
  seats,
  groups: [],
  aside: null,
  grouping: { groups: [], points: 0, fault: 'not-thirteen' },
  best: null,
});
