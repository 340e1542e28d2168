import * as coach from '../engine/bots/coach.ts';
import { track } from '../engine/bots/memory.ts';
import type { Advice, Slip, TrackedCard } from '../engine/bots/types.ts';
import { movesOfDeal } from '../engine/table/record.ts';
import type { TableRecord, TableView } from '../engine/table/types.ts';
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

/** The slips of these seats in a finished deal, from 0. */
export function review(record: TableRecord, deal: number, seats: readonly number[]): Slip[] {
  return coach.slipsIn(movesOfDeal(record, deal), seats);
}
