import { stepsOf } from '../table/finished.ts';
import { FULL_COUNT } from '../table/notation.ts';
import type { DealMove, FinishedDeal, SeatView } from '../table/types.ts';
import { seatView } from '../table/view.ts';
import { advise, forecastFor } from './coach.ts';
import { BOTS, decide, moveFor, NETWORKS } from './decide.ts';
import { situationOf } from './prospects.ts';
import type { Slip } from './types.ts';

/** A move is clearly better if it saves this many points, or adds this much to the chance of winning. */
const CLEARLY = { points: 4, win: 0.06 };

/** Judges each move of these seats by what its player could see, not by how the cards then fell. */
export function slipsIn(finished: FinishedDeal, seats: readonly number[]): Slip[] {
  return stepsOf(finished).flatMap(({ before, move, after }, index) => {
    if (!seats.includes(before.turn) || after.declared) return [];
    // After an invalid declaration the score is settled, and no move can better it.
    if (before.players[before.turn]!.fixed) return [];
    const view = seatView(before);
    const { isSlip, lost } = weigh(move, view);
    return isSlip ? { frame: index + 1, seat: before.turn, played: move, better: advise(view), lost } : [];
  });
}

function weigh(played: DealMove, view: SeatView): { isSlip: boolean; lost: number } {
  const best = moveFor(decide(BOTS.expert, view), view);
  const situation = situationOf(view, NETWORKS);
  const made = played.kind === 'declare' ? { win: 0, points: FULL_COUNT } : forecastFor(played, situation);
  const advised = forecastFor(best, situation);
  const lost = made.points - advised.points;
  if (played.kind === 'declare' || best.kind === 'declare') return { isSlip: true, lost };
  // A drop is a matter of points alone: it always gives up the chance of winning.
  if (played.kind === 'drop' || best.kind === 'drop') return { isSlip: lost >= CLEARLY.points, lost };
  return { isSlip: lost >= CLEARLY.points || advised.win - made.win >= CLEARLY.win, lost: Math.max(0, lost) };
}
