import * as coach from '../engine/bots/coach.ts';
import { track } from '../engine/bots/memory.ts';
import { botsInSeat } from '../engine/bots/play-out.ts';
import { slipsIn } from '../engine/bots/review.ts';
import type { Advice, BotOutcome, Grade, Slip, TrackedCard, Verdict } from '../engine/bots/types.ts';
import { verdictOn } from '../engine/bots/verdict.ts';
import { NotationError } from '../engine/cards/notation.ts';
import type { OnProgress } from '../engine/solver/types.ts';
import { finishedDeals } from '../engine/table/finished.ts';
import type { Dealt, FinishedDeal, Level, TableRecord, TableView } from '../engine/table/types.ts';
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
export function review(finished: FinishedDeal, seats: readonly number[], onProgress: OnProgress): Slip[] {
  return slipsIn(finished, seats, onProgress);
}

export function verdict(
  deals: readonly FinishedDeal[],
  seat: number,
  onProgress: OnProgress,
): Verdict | null {
  return verdictOn(deals, seat, onProgress);
}

export function botOutcomes(
  dealt: Dealt,
  seat: number,
  levels: readonly (Level | null)[],
  onProgress: OnProgress,
): BotOutcome[] {
  return botsInSeat(dealt, seat, levels, onProgress);
}

/** The player's grade in each day's deal. One that does not replay to its end gets `null`, and spoils no other. */
export function gradeDailies(records: readonly TableRecord[], onProgress: OnProgress): (Grade | null)[] {
  return records.map((record, done) => {
    try {
      return verdictOn(finishedDeals(record) ?? [], 0, () => onProgress(done / records.length));
    } catch (error) {
      if (error instanceof NotationError) return null;
      throw error;
    }
  });
}
