import type { Medal, Standing, Targets } from '../../../engine/solver/types.ts';
import { MEDALS } from '../../../games/types.ts';
import type { BoardMode } from '../modes/entry.ts';
import { BOARD_MODES } from '../modes/registry.ts';

export const measureOf = ({ mode }: Targets): BoardMode['medalsBy'] => BOARD_MODES[mode].medalsBy;

export const isForAnyWin = (medal: Medal, { mode }: Targets): boolean =>
  medal === 'bronze' && BOARD_MODES[mode].anyWinEarnsBronze === true;

export const isExactPar = (medal: Medal, { mode }: Targets): boolean =>
  medal === 'crown' && BOARD_MODES[mode].hasExactPar === true;

/** How much better a game would have to be for a medal, in points or shifts. Below 0 it is past the target. */
export const gapTo = (medal: Medal, targets: Targets, { score, shifts }: Standing): number =>
  measureOf(targets) === 'shifts' ? shifts - targets[medal] : targets[medal] - score;

/** What to play for: by score the next medal up, and by shifts the best one still in reach, if any is. */
export function medalAhead(targets: Targets, standing: Standing): Medal | undefined {
  const isShortOf = (medal: Medal): boolean => gapTo(medal, targets, standing) > 0;
  if (measureOf(targets) === 'shifts') return MEDALS.findLast((medal) => !isShortOf(medal));
  return MEDALS.find(isShortOf) ?? 'crown';
}
