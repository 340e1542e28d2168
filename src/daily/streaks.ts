import type { BriefResult, ResultIndex } from './result-index.ts';
import { allResults } from './result-index.ts';

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** A streak that reached yesterday is still current: there is the rest of today to keep it. */
export function streakOf(results: readonly BriefResult[], today: number): Streak {
  const days = new Set(results.filter((result) => result.counts).map((result) => result.day));
  let current = 0;
  let best = 0;
  for (const first of days) {
    if (days.has(first - 1)) continue;
    let last = first;
    while (days.has(last + 1)) last++;
    const length = last - first + 1;
    best = Math.max(best, length);
    // After a flight west the latest day played can be tomorrow.
    if (last >= today - 1 && first <= today + 1) current = Math.max(current, length);
  }
  return { current, best };
}

export const overallStreak = (index: ResultIndex, today: number): Streak =>
  streakOf(allResults(index), today);
