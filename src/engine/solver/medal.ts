import type { Medal, Standing, Targets } from './types.ts';

const BEST_FIRST: readonly Medal[] = ['crown', 'gold', 'silver', 'bronze'];

export const bestMedal = (isEarned: (medal: Medal) => boolean): Medal | null =>
  BEST_FIRST.find(isEarned) ?? null;

/** The best medal that a game has earned so far. A maze or a Mini earns none until it is won. */
export function medalFor(targets: Targets, { score, shifts, over }: Standing): Medal | null {
  if (targets.mode === 'rummy') return bestMedal((medal) => score >= targets[medal]);
  return over === 'won' ? bestMedal((medal) => shifts <= targets[medal]) : null;
}
