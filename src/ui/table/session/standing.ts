import { readFormat } from '../../../engine/table/notation.ts';
import type { DealResult, TableView } from '../../../engine/table/types.ts';
import { peopleAmong, type SeatedPlayer } from '../../../games/table-play.ts';

/** A valid declaration after an invalid one ends the deal, but at 80 points it does not win it. */
export function dealWinner(deal: DealResult | undefined): number | null {
  if (!deal || deal.winner === null) return null;
  const hadDeclaredWrongly = deal.scores[deal.winner]?.reason === 'invalid';
  return hadDeclaredWrongly && deal.ending === 'declared' ? null : deal.winner;
}

/** Only a pool puts players out on their totals. In a set number of deals the others merely lose. */
export const isOutOfPool = ({ format, seats }: TableView, seat: number): boolean =>
  readFormat(format).kind === 'pool' && seats[seat]?.status === 'out';

/** The people who may come back into the pool now. A bot never does. */
export const mayRejoin = ({ rejoinOffer }: TableView, seats: readonly SeatedPlayer[]): number[] =>
  peopleAmong(seats).filter((seat) => rejoinOffer?.seats.includes(seat));
