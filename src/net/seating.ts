import type { Level } from '../engine/table/types.ts';
import { MOST_SEATS } from './table-schemas.ts';
import type { HostedSeat, HostedTable, Knock } from './types.ts';

// Each change answers the same table if it does not apply.

export const HOST_SEAT = 0;

export function seatOf({ seats }: HostedTable, key: string): number | null {
  const seat = seats.findIndex((each) => each.key === key);
  return seat < 0 ? null : seat;
}

export const isStranger = (table: HostedTable, key: string): boolean =>
  seatOf(table, key) === null && !table.shutOut.includes(key);

export const hasFreeSeat = ({ record, seats }: HostedTable): boolean => !record && seats.length < MOST_SEATS;

const withShutOut = (table: HostedTable, key: string | null): HostedTable =>
  key === null ? table : { ...table, shutOut: [...table.shutOut, key] };

function withPlayer(table: HostedTable, player: HostedSeat, seat: number | undefined): HostedTable {
  if (seat === undefined) return hasFreeSeat(table) ? { ...table, seats: [...table.seats, player] } : table;
  const before = table.seats[seat];
  if (!before || seat === HOST_SEAT) return table;
  return { ...withShutOut(table, before.key), seats: table.seats.with(seat, player) };
}

export const withGuest = (table: HostedTable, { key, name }: Knock, seat?: number): HostedTable =>
  isStranger(table, key) ? withPlayer(table, { name, level: null, key }, seat) : table;

/** A bot that takes over in mid-match keeps the seat's name, which is the one on the scoresheet. */
export function withBot(table: HostedTable, level: Level, seat?: number): HostedTable {
  const keptName = table.record && seat !== undefined ? table.seats[seat]?.name : '';
  return withPlayer(table, { name: keptName ?? '', level, key: null }, seat);
}

export const withDeclined = (table: HostedTable, key: string): HostedTable =>
  isStranger(table, key) ? withShutOut(table, key) : table;

export function withoutSeat(table: HostedTable, seat: number | null): HostedTable {
  const gone = seat === null ? undefined : table.seats[seat];
  if (!gone || seat === HOST_SEAT || table.record) return table;
  return { ...withShutOut(table, gone.key), seats: table.seats.filter((_, each) => each !== seat) };
}
