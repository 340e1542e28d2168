import type { OnProgress } from '../solver/types.ts';
import type { FinishedDeal } from '../table/types.ts';
import { advise } from './coach.ts';
import { BOTS } from './decide.ts';
import type { Slip } from './types.ts';
import { pointsLost, viewToJudge, type WeighedMove, weighMoves } from './weigh.ts';

/** In expected points. A move is a slip if it lost this much, or if it was its seat's worst and lost enough to show. */
const LEAST_LOSS = { anyMove: 4, worstMove: 0.5 };

/** The slips of these seats, in the order played. */
export function slipsIn(finished: FinishedDeal, seats: readonly number[], onProgress?: OnProgress): Slip[] {
  const moves = weighMoves(finished, seats, onProgress);
  const worst = seats.map((seat) => worstOf(moves.filter(({ view }) => view.seat === seat)));
  return moves.flatMap((move) => {
    const isSlip = move.lost >= LEAST_LOSS.anyMove || worst.includes(move);
    return isSlip ? slipOf(move) : (missedDrop(move) ?? []);
  });
}

/** The first of the costliest moves, unless even that lost next to nothing. */
export function worstOf(moves: readonly WeighedMove[]): WeighedMove | undefined {
  const most = Math.max(LEAST_LOSS.worstMove, ...moves.map(({ lost }) => lost));
  return moves.find(({ lost }) => lost === most);
}

export function slipOf({ frame, view, played, lost }: WeighedMove): Slip {
  return { frame, seat: view.seat, played, better: advise(viewToJudge(played, view)), lost };
}

/** It costs no accuracy, but in a match it does cost points. */
function missedDrop({ frame, view, played }: WeighedMove): Slip | undefined {
  if (view.took !== null || BOTS.expert.draw(view) !== 'drop') return undefined;
  const lost = pointsLost(played, view);
  return lost >= LEAST_LOSS.anyMove
    ? { frame, seat: view.seat, played, better: advise(view), lost }
    : undefined;
}
