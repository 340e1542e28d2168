import { isJoker, wildFor } from './cards.ts';
import { FULL_COUNT } from './notation.ts';
import type { Cards, DealResult, Dealt, Score, Seat, TableCard, Terms, Turn } from './types.ts';

export interface Player {
  readonly hand: Cards;
  readonly status: Seat['status'];
  /** Settled before the deal's end, by a drop or an invalid declaration. */
  readonly fixed: Score | null;
}

export interface Deal extends Terms {
  readonly dealt: Dealt;
  readonly cut: TableCard;
  readonly starter: TableCard;
  readonly players: readonly Player[];
  /** Next card first. */
  readonly closed: Cards;
  /** Top last. */
  readonly pile: Cards;
  readonly turn: number;
  readonly took: TableCard | 'closed' | null;
  readonly turns: readonly Turn[];
  /** The winner's groups, after a valid declaration. */
  readonly declared: readonly Cards[] | null;
  readonly result: DealResult | null;
}

export function startDeal(dealt: Dealt): Deal {
  const { rules, hands, cut, starter, closed, first } = dealt;
  return {
    dealt,
    rules,
    wild: wildFor(cut),
    cut,
    starter,
    players: hands.map((hand) => ({ hand, status: hand.length > 0 ? 'playing' : 'out', fixed: null })),
    closed,
    pile: [starter],
    turn: first,
    took: null,
    turns: [],
    declared: null,
    result: null,
  };
}

/** The first seat after `seat`, round the table, that is still in. */
export function nextSeat(seat: number, isIn: readonly boolean[]): number {
  const later = isIn.indexOf(true, seat + 1);
  return later >= 0 ? later : isIn.indexOf(true);
}

const isBeforeDraw = (deal: Deal): boolean => deal.took === null && deal.result === null;

/** The card that the seat to move may take from the open pile. */
export function openCard(deal: Deal): TableCard | null {
  if (!isBeforeDraw(deal)) return null;
  const top = deal.pile.at(-1)!;
  const mustStay =
    deal.rules === 'club' && isJoker(top, deal.wild) && deal.turns.some((turn) => 'threw' in turn);
  return mustStay ? null : top;
}

export const INVALID_DECLARATION: Score = { points: FULL_COUNT, reason: 'invalid' };

/** What the seat to move would score by dropping, if it may. */
export function dropScore(deal: Deal): Score | null {
  if (!isBeforeDraw(deal)) return null;
  const hasDrawn = deal.turns.some((turn) => 'took' in turn && turn.seat === deal.turn);
  const score: Score = hasDrawn
    ? { points: deal.dealt.dropCosts.middle, reason: 'middle-drop' }
    : { points: deal.dealt.dropCosts.first, reason: 'first-drop' };
  return deal.players[deal.turn]!.fixed ?? score;
}
