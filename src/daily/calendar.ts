import { idKind } from '../engine/cards/notation.ts';
import type { Day, GameName, Slot } from '../games/types.ts';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Days are counted in UTC, where each is as long as the next whatever the local clocks do. */
const DAY_ZERO = Date.UTC(2025, 11, 31);

const dayInUtc = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export const today = (now = new Date()): Day =>
  dayInUtc(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** 2026-01-01 is day no. 1. */
export const dayNumber = (day: Day): number => (Date.parse(day) - DAY_ZERO) / DAY_MS;

export const dayOfNumber = (number: number): Day => dayInUtc(DAY_ZERO + number * DAY_MS);

/** No deal is that old, so the device's clock must be wrong. */
export const isBeforeFirstDay = (day: Day): boolean => dayNumber(day) < 1;

/** Today, or day no. 1 on a device whose clock is set before it. */
export const dealDay = (now = new Date()): Day => dayOfNumber(Math.max(1, dayNumber(today(now))));

export const isDay = (id: string): boolean => idKind(id) === 'daily';

export const freshPracticeId = (): string =>
  `p${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36)}`;

/** Milliseconds until the next local midnight. */
export const timeToNextDeal = (now = new Date()): number =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();

/**
 * The slot that a route opens. A day still to come is closed, unless it has begun in the earliest time zone,
 * UTC+14: a friend there may have sent it, so it opens as practice.
 */
export function slotFor(
  game: GameName,
  id: string,
  practice: boolean,
  now = new Date(),
): Slot | 'future' | 'no-such-deal' {
  if (idKind(id) === 'practice') return { game, id, practice: true };
  if (!isDay(id)) return 'no-such-deal';
  if (id <= today(now)) return { game, id, practice };
  return id <= dayInUtc(now.getTime() + 14 * HOUR_MS) ? { game, id, practice: true } : 'future';
}
