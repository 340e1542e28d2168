import { dailyRecord, recordOf } from '../engine/table/notation.ts';
import type { Level, TableRecord } from '../engine/table/types.ts';
import type { GameRecord } from './types.ts';

/** A card in the hand, with a digit that tells it from its twin: `7H0`, `7H1`. */
export type Held = string;

/** The hand as its owner has laid it out. No group is empty. */
export type Groups = readonly (readonly Held[])[];

/** A hand as it is saved. The card put aside stays in its group too, so that it can be taken back there. */
export interface Layout {
  readonly groups: Groups;
  readonly aside: Held | null;
}

export interface SeatedPlayer {
  /** Empty for a name in the player's language. */
  readonly name: string;
  /** `null` for a person. */
  readonly level: Level | null;
  /** Only for a person who plays on another device. It is never saved. */
  readonly presence?: 'present' | 'away';
}

/** What is saved of a match: its record, and what the moves cannot say. */
export interface TablePlay extends TableRecord {
  readonly seats: readonly SeatedPlayer[];
  /** By seat. */
  readonly groups: readonly Groups[];
  /** The card that the seat to move has put aside in order to declare. */
  readonly aside: Held | null;
}

export const LONGEST_NAME = 16;

export const AGAINST_A_BOT: readonly SeatedPlayer[] = [
  { name: '', level: null },
  { name: '', level: 'medium' },
];

/** The daily deal's set-up, which is also that of any id opened without one. */
export const freshTablePlay = (id: string): TablePlay => ({
  ...dailyRecord(id),
  seats: AGAINST_A_BOT,
  groups: [],
  aside: null,
});

/** A day's deal, as a result or a link gives it. */
export const dailyRecordOf = ({ id, moves, club }: GameRecord): TableRecord => ({
  ...dailyRecord(id, moves),
  rules: club ? 'club' : 'classic',
});

export { recordOf };

export const peopleAmong = (seats: readonly SeatedPlayer[]): number[] =>
  seats.flatMap(({ level }, seat) => (level ? [] : [seat]));

/** The people who play on this device. */
export const peopleHere = (seats: readonly SeatedPlayer[]): number[] =>
  peopleAmong(seats).filter((seat) => !seats[seat]?.presence);

/** The seat of the only person at this device, if there is just one. */
export function soloSeat(seats: readonly SeatedPlayer[]): number | null {
  const [first = null, second] = peopleHere(seats);
  return second === undefined ? first : null;
}
