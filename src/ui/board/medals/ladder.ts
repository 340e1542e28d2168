import type { Medal, Standing, Targets } from '../../../engine/solver/types.ts';
import { MEDALS } from '../../../games/types.ts';

/** How much better a game would have to be for a medal, in points or shifts. Below 0 it is past the target. */
export const gapTo = (medal: Medal, targets: Targets, { score, shifts }: Standing): number =>
  targets.mode === 'maze' ? shifts - targets[medal] : targets[medal] - score;

/** What to play for: in Rummy the next medal up, in a maze the best one still in reach. */
export function medalAhead(targets: Targets, standing: Standing): Medal {
  const isShortOf = (medal: Medal): boolean => gapTo(medal, targets, standing) > 0;
  return targets.mode === 'maze'
    ? (MEDALS.findLast((medal) => !isShortOf(medal)) ?? 'bronze')
    : (MEDALS.find(isShortOf) ?? 'crown');
}
