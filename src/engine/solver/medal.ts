import type { Medal, Standing, Targets } from './types.ts';

const BEST_FIRST: readonly Medal[] = ['crown', 'gold', 'silver', 'bronze'];

/** The best medal that a game has earned so far. A maze or a Mini earns none until it is won. */
export function medalFor(targets: Targets, { score, shifts, over }: Standing): Medal | null {
  const isEarned = (medal: Medal) =>
    targets.mode === 'rummy' ? score >= targets[medal] : over === 'won' && shifts <= targets[medal];
  return BEST_FIRST.find(isEarned) ?? null;
}
