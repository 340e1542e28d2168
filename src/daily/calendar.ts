import type { Day, Game, Slot } from './types.ts';

const hour = 3_600_000;
const dayLength = 24 * hour;

/** Days are counted in UTC, where each is as long as the next whatever the local clocks do. */
const dayZero = Date.UTC(2025, 11, 31);

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const today = (now = new Date()) =>
  dayInUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** 2026-01-01 is day no. 1. */
export const dayNumber = (day: Day) => (Date.parse(day) - dayZero) / dayLength;

export const dayOfNumber = (number: number) => dayInUtc(dayZero + number * dayLength);

export const isDay = (id: string) =>
  /^\d{4}-\d\d-\d\d$/.test(id) && dayNumber(id) >= 1 && dayOfNumber(dayNumber(id)) === id;

export const isPracticeId = (id: string) => /^[a-z][a-z\d-]{0,23}$/.test(id);

export const freshPracticeId = () => `p${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

/** Milliseconds until the next local midnight. */
export const timeToNextDeal = (now = new Date()) =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();

/**
 * The slot that a route opens. A day still to come is closed, unless it has begun in the earliest time zone,
 * UTC+14: a friend there may have sent it, so it opens as practice.
 */
export function slotFor(
  game: Game,
  id: string,
  practice: boolean,
  now = new Date(),
): Slot | 'future' | 'no-such-deal' {
  if (isPracticeId(id)) return { game, id, practice: true };
  if (!isDay(id)) return 'no-such-deal';
  if (id <= today(now)) return { game, id, practice };
  return id <= dayInUtc(now.getTime() + 14 * hour) ? { game, id, practice: true } : 'future';
}
