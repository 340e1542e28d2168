import type { Working } from '../../../engine/board/types.ts';
import { FACTORS } from '../play/working.tsx';

/** The least meld that is worth any fuss, and the one that gets all there is. */
const PLAIN_SCORE = 20;
const GRAND_SCORE = 5000;

/** Each is how long a beat lasts for a plain meld, and for a grand one. */
const TILE_MS = [110, 170] as const;
const CLIMB_MS = [220, 360] as const;
const TOTAL_MS = [500, 1400] as const;
export const MEDAL_MS = 1700;

type Factor = (typeof FACTORS)[number];

/** One tile's turn in the count. */
export interface Beat {
  /** What the tile itself is worth. */
  readonly points: number;
  /** The factors that rise with it. */
  readonly climbs: readonly Factor[];
  /** The meld so far. */
  readonly working: Working;
  readonly multiplier: number;
  readonly ms: number;
}

/** How much to make of a meld, from 0 to 1. Each tenfold rise in its score adds the same. */
export const grandeurOf = (score: number): number =>
  Math.min(1, Math.max(0, Math.log(score / PLAIN_SCORE) / Math.log(GRAND_SCORE / PLAIN_SCORE)));

const msFor = (score: number, [plain, grand]: readonly [number, number]): number =>
  plain + (grand - plain) * grandeurOf(score);

/** How long a meld's total stays on show. */
export const totalMs = (score: number): number => msFor(score, TOTAL_MS);

/** A tile that raises the multiplier is dwelt on. */
export function beatsOf(count: readonly Working[]): Beat[] {
  const score = count.at(-1)?.score ?? 0;
  return count.map((working, place) => {
    const before = count[place - 1];
    const climbs = FACTORS.filter((factor) => working[factor] > (before?.[factor] ?? 1));
    return {
      points: working.sum - (before?.sum ?? 0),
      climbs,
      working,
      multiplier: working.length * working.flush * working.gold,
      ms: msFor(score, climbs.length > 0 ? CLIMB_MS : TILE_MS),
    };
  });
}
