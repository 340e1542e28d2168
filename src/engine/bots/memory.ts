import { CARDS, codeOf, packFor, without } from '../table/cards.ts';
import type { Cards, SeatView, TableCard } from '../table/types.ts';
import type { TrackedCard } from './types.ts';

/** What one seat has let the table see. Each list is oldest first. */
export interface SeatHistory {
  /** Taken from the open pile and not thrown since. */
  held: TableCard[];
  readonly thrown: TableCard[];
  /** Left on the open pile for a closed card. */
  readonly passed: TableCard[];
}

/** All that perfect recall makes of a seat's view. */
export interface Memory {
  /** Top last. */
  readonly pile: Cards;
  /** Known to be in other hands. */
  readonly elsewhere: Cards;
  /** By seat. */
  readonly histories: readonly SeatHistory[];
  /** The other seats still in, in the order that they will play. */
  readonly rivals: readonly number[];
  /** By code, the copies that are in the closed deck or hidden in another hand. */
  readonly unseen: readonly number[];
  /** By code, how many of those can be in the closed deck: after a reshuffle, only what the pile held. */
  readonly drawable: readonly number[];
}

/** `mover` is the seat that drew `view.took`, if that is not the view's own. */
export function recall(view: SeatView, mover = view.seat): Memory {
  const histories = Array.from(
    { length: view.players },
    (): SeatHistory => ({ held: [], thrown: [], passed: [] }),
  );
  const pack = packFor(view.rules, view.players);
  const pile = [view.starter];
  let deck = pack;
  for (const turn of view.turns) {
    if ('reshuffled' in turn) deck = pile.splice(0, pile.length - 1);
    if (!('took' in turn)) continue;
    const seat = histories[turn.seat]!;
    if (turn.took === 'closed') seat.passed.push(...pile.slice(-1));
    else seat.held.push(...pile.splice(-1));
    seat.held = without(seat.held, turn.threw);
    seat.thrown.push(turn.threw);
    pile.push(turn.threw);
  }
  if (view.took !== null && view.took !== 'closed') histories[mover]!.held.push(...pile.splice(-1));

  const elsewhere = histories.flatMap(({ held }, seat) => (seat === view.seat ? [] : held));
  const seen = countByCode([view.cut, ...view.hand, ...pile, ...elsewhere]);
  const unseen = countByCode(pack).map((copies, code) => Math.max(0, copies - seen[code]!));
  const drawable = countByCode(deck).map((copies, code) => Math.min(copies, unseen[code]!));
  return { pile, elsewhere, histories, rivals: rivalsOf(view), unseen, drawable };
}

/** Every card in suit order, with the printed joker last. */
export function track(view: SeatView, mover = view.seat): TrackedCard[] {
  const { pile, elsewhere, unseen } = recall(view, mover);
  const copies = (cards: Cards, card: TableCard) => cards.filter((each) => each === card).length;
  return CARDS.map((card, code) => ({
    card,
    inHand: copies(view.hand, card),
    inPile: copies(pile, card),
    withOthers: copies(elsewhere, card),
    cut: Number(card === view.cut),
    unseen: unseen[code]!,
  }));
}

function countByCode(cards: Cards): number[] {
  const counts = CARDS.map(() => 0);
  for (const card of cards) counts[codeOf(card)]!++;
  return counts;
}

function rivalsOf({ players, seat, out }: SeatView): number[] {
  const others = Array.from({ length: players - 1 }, (_, after) => (seat + after + 1) % players);
  return others.filter((other) => !out.includes(other));
}
