import { type Deal, startDeal } from './deal.ts';
import { dealsOf } from './match.ts';
import { isDealMove, readTableMove, writeTableMove } from './notation.ts';
import { playRecord } from './record.ts';
import { playInDeal } from './turn.ts';
import type { DealMove, FinishedDeal, TableRecord } from './types.ts';

export interface DealStep {
  readonly before: Deal;
  readonly move: DealMove;
  readonly after: Deal;
}

/** One deal of a match, from 0. Throws unless it is over: until then its cards are hidden. */
export function finishedDeal(record: TableRecord, index: number): FinishedDeal {
  const moves: string[] = [];
  const { match } = playRecord(record, ({ before, move }) => {
    if (before.earlier.length === index && isDealMove(move)) moves.push(writeTableMove(move));
  });
  const deal = dealsOf(match)[index];
  if (!deal?.result) throw new RangeError(`Deal ${index} is not over.`);
  return { dealt: deal.dealt, moves };
}

/** Every deal of a match, or `null` unless its moves are legal and end it. */
export function finishedDeals(record: TableRecord): FinishedDeal[] | null {
  const { match, refused } = playRecord(record);
  if (refused || match.winner === null) return null;
  return dealsOf(match).map((_, index) => finishedDeal(record, index));
}

/** Plays the deal through again. Throws unless its moves are legal and end it. */
export function stepsOf({ dealt, moves }: FinishedDeal): DealStep[] {
  const steps: DealStep[] = [];
  let before = startDeal(dealt);
  for (const [index, move] of moves.map(readTableMove).entries()) {
    if (!isDealMove(move)) throw new RangeError(`Move ${index} belongs between deals.`);
    const outcome = playInDeal(before, move);
    if (!outcome.ok) throw new RangeError(`Move ${index} of the deal is refused: ${outcome.refusal}.`);
    steps.push({ before, move, after: outcome.state });
    before = outcome.state;
  }
  if (!before.result) throw new RangeError('The deal is not over.');
  return steps;
}

export const endOf = (finished: FinishedDeal): Deal => stepsOf(finished).at(-1)!.after;
