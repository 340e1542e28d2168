import * as coach from '../engine/bots/coach.ts';
import { track } from '../engine/bots/memory.ts';
import { slipsIn } from '../engine/bots/review.ts';
import type { Advice, Slip, TrackedCard } from '../engine/bots/types.ts';
import type { FinishedDeal, TableView } from '../engine/table/types.ts';
import { seatViewOf } from '../engine/table/view.ts';

/** Throws unless it is the viewer's turn. */
export function advise(view: TableView): Advice {
  const isLive = view.phase === 'draw' || view.phase === 'discard';
  if (!isLive || view.seat !== view.turn) throw new RangeError('This seat has no move to make.');
  return coach.advise(seatViewOf(view));
}

/** Every card in suit order, with the printed joker last, as the viewer has seen them in this deal. */
export function tracker(view: TableView): TrackedCard[] {
  return track(seatViewOf(view), view.turn);
}

/** The slips of these seats in a finished deal. */
export function review(finished: FinishedDeal, seats: readonly number[]): Slip[] {
  return slipsIn(finished, seats);
}
