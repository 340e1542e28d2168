import { shuffled } from '../cards/chance.ts';
import { HAND_SIZE, isJoker, packFor, wildFor } from './cards.ts';
import { chanceFor } from './chance.ts';
import { FULL_COUNT } from './notation.ts';
import type { Cards, DealResult, Rules, Score, Seat, TableCard, Terms, Turn } from './types.ts';

export interface Player {
  readonly hand: Cards;
  readonly status: Seat['status'];
  /** Settled before the deal's end, by a drop or an invalid declaration. */
  readonly fixed: Score | null;
}

/** What a match tells each of its deals. */
export interface DealSetup {
  /** The shuffle and every reshuffle follow from it, and from the secret if there is one. */
  readonly seed: string;
  readonly secret?: string;
  readonly rules: Rules;
  /** By seat, whether it is dealt in. */
  readonly seated: readonly boolean[];
  readonly first: number;
  readonly dropCosts: { readonly first: number; readonly middle: number };
}

export interface Deal extends DealSetup, Terms {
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

export function startDeal(setup: DealSetup): Deal {
  const pack = shuffled(packFor(setup.rules, setup.seated.length), chanceFor(setup.seed, setup.secret));
  const players = setup.seated.map(
    (isIn): Player => ({
      hand: pack.splice(0, isIn ? HAND_SIZE : 0),
      status: isIn ? 'playing' : 'out',
      fixed: null,
    }),
  );
  const [cut, starter, ...closed] = pack as [TableCard, TableCard, ...TableCard[]];
  return {
    ...setup,
    wild: wildFor(cut),
    cut,
    starter,
    players,
    closed,
    pile: [starter],
    turn: setup.first,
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
    ? { points: deal.dropCosts.middle, reason: 'middle-drop' }
    : { points: deal.dropCosts.first, reason: 'first-drop' };
  return deal.players[deal.turn]!.fixed ?? score;
}
