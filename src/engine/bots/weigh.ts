import type { OnProgress } from '../solver/types.ts';
import { type DealStep, stepsOf } from '../table/finished.ts';
import { FULL_COUNT } from '../table/notation.ts';
import type { DealMove, FinishedDeal, SeatView } from '../table/types.ts';
import { seatView } from '../table/view.ts';
import { forecastFor } from './coach.ts';
import { BOTS, decide, moveFor, NETWORKS } from './decide.ts';
import { situationOf } from './prospects.ts';

/**
 * Winning also makes the others count their hands, so the chance of it is priced in points. Without this a player
 * could give up on the deal, throw high cards, and seem to lose nothing.
 */
const POINTS_FOR_A_WIN = 40;

const INVALID_DECLARATION = { win: 0, points: FULL_COUNT };

/** One decision of a finished deal, judged by what its player could see and not by how the cards then fell. */
export interface WeighedMove {
  /** The frame of the replay that it led to. */
  readonly frame: number;
  readonly view: SeatView;
  readonly played: DealMove;
  /** In expected points, against the coach's move. */
  readonly lost: number;
}

/** Every decision of these seats. A drop earns no medal, so to play on is never counted as a loss. */
export function weighMoves(
  finished: FinishedDeal,
  seats: readonly number[],
  onProgress?: OnProgress,
): WeighedMove[] {
  return stepsOf(finished).flatMap((step, index, steps) => {
    if (!seats.includes(step.before.turn) || !isDecision(step)) return [];
    onProgress?.(index / steps.length);
    const view = seatView(step.before);
    const played = step.move;
    return { frame: index + 1, view, played, lost: pointsLost(played, viewToJudge(played, view)) };
  });
}

/** The view in which the coach may drop only if the player did. */
export const viewToJudge = (played: DealMove, view: SeatView): SeatView =>
  played.kind === 'drop' ? view : { ...view, dropCost: null };

function isDecision({ before, move, after }: DealStep): boolean {
  // After an invalid declaration the score is settled, and no move can better it.
  const isSettled = before.players[before.turn]!.fixed !== null;
  const isForced = move.kind === 'closed' && seatView(before).open === null;
  return !isSettled && !isForced && !after.declared;
}

export function pointsLost(played: DealMove, view: SeatView): number {
  const best = moveFor(decide(BOTS.expert, view), view);
  if (isSameChoice(played, best)) return 0;
  const situation = situationOf(view, NETWORKS);
  const made = played.kind === 'declare' ? INVALID_DECLARATION : forecastFor(played, situation);
  const advised = forecastFor(best, situation);
  // A drop or an invalid declaration settles the score, so it is a matter of points alone.
  const settlesScore = played.kind === 'declare' || played.kind === 'drop' || best.kind === 'drop';
  const chanceLost = settlesScore ? 0 : advised.win - made.win;
  return Math.max(0, made.points - advised.points + chanceLost * POINTS_FOR_A_WIN);
}

/** A declaration that is weighed was invalid, so it is never the coach's. */
function isSameChoice(played: DealMove, best: DealMove): boolean {
  if (played.kind === 'discard') return best.kind === 'discard' && best.card === played.card;
  return played.kind !== 'declare' && played.kind === best.kind;
}
