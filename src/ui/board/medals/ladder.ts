import type { BoardView } from '../../../engine/board/types.ts';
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

/** Medals go by the final score, so the unspent shifts count towards them for as long as they last. */
export const scoreIfFinished = ({ score, over, rummy }: BoardView): number =>
  over ? score : score + (rummy?.shiftPay ?? 0);

/** The medals that a score earns, lowest first. */
export const medalsAt = (targets: Targets, score: number): Medal[] =>
  MEDALS.filter((medal) => score >= targets[medal]);

/** The best medal that was passed on the way from one score up to another. */
export const medalPassed = (targets: Targets, from: number, to: number): Medal | undefined =>
  medalsAt(targets, to).findLast((medal) => from < targets[medal]);

/** The stretch from the last medal that `score` earns to the next, as a scale from 0 to 1. The crown ends the last. */
export function shareOfTheWay(targets: Targets, score: number): (points: number) => number {
  const ahead = MEDALS.find((medal) => score < targets[medal]) ?? 'crown';
  const behind = MEDALS[MEDALS.indexOf(ahead) - 1];
  const start = behind ? targets[behind] : 0;
  return (points) => Math.min(1, Math.max(0, (points - start) / (targets[ahead] - start)));
}
