import * as coach from '../engine/bots/coach.ts';
import { track } from '../engine/bots/memory.ts';
import type { Advice, Slip, TrackedCard } from '../engine/bots/types.ts';
import { movesOfDeal } from '../engine/table/record.ts';
import type { TableRecord } from '../engine/table/types.ts';
import { seatView } from '../engine/table/view.ts';
import { liveDealOf, matchOf } from './table-cache.ts';

/** For the seat to move. */
export function advise(record: TableRecord): Advice {
  return coach.advise(seatView(liveDealOf(record)));
}

/** Every card in suit order, with the printed joker last, as a seat has seen them in this deal. */
export function tracker(record: TableRecord, seat: number): TrackedCard[] {
  const { deal } = matchOf(record);
  return track({ ...seatView(deal), seat, hand: deal.players[seat]?.hand ?? [] }, deal.turn);
}

/** The slips of these seats in a finished deal, from 0. */
export function review(record: TableRecord, deal: number, seats: readonly number[]): Slip[] {
  return coach.slipsIn(movesOfDeal(record, deal), seats);
}
