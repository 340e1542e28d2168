import { rankNumber, rankOf, suitOf } from '../cards/notation.ts';
import type { Card } from '../cards/types.ts';
import { arrange } from '../table/arrange.ts';
import { CARDS, cardValue, codeOf, isJoker, RANK_COUNT, without } from '../table/cards.ts';
import { distanceOf } from '../table/distance.ts';
import { splitJokers } from '../table/meld.ts';
import type { Cards, DealMove, SeatView, TableCard } from '../table/types.ts';
import { BOTS, decide } from './decide.ts';
import { discardOptions, drawOptions } from './expert.ts';
import { afterDrawing, byCost, forecastOf } from './forecast.ts';
import { prospectsOf, type Situation } from './prospects.ts';
import type { Reason } from './types.ts';

/** As many cards as can be taken in at a glance. */
export const MOST_CARDS = 4;

/** The one thing most worth saying for the coach's move. */
export function reasonFor(move: DealMove, situation: Situation): Reason {
  switch (move.kind) {
    case 'declare':
      return { kind: 'allMelds', groups: move.groups };
    case 'drop':
      return { kind: 'costly', points: drawOptions(situation)[0]!.points };
    case 'open':
      return whyTake(situation.view);
    case 'closed':
      return waitingFor(situation.view.hand, situation, 'betterChance');
    case 'discard':
      return whyDiscard(move.card, situation);
  }
}

function whyTake(view: SeatView): Reason {
  const open = view.open!;
  const hand = [...view.hand, open];
  const next = decide(BOTS.expert, { ...view, hand, took: open, open: null, dropCost: null });
  if (!('card' in next) || next.do === 'declare') return { kind: 'wins', cards: [] };
  if (isJoker(open, view.wild)) return { kind: 'joker', cards: [] };
  const kept = without(hand, next.card);
  const meld = arrange(kept, view).groups.find(
    ({ kind, cards }) => kind !== 'invalid' && cards.includes(open),
  );
  // With its twin in hand, the meld may have been there already.
  if (meld && !view.hand.includes(open)) return { kind: 'melds', cards: meld.cards };
  return { kind: 'replaces', cards: [next.card] };
}

function whyDiscard(card: TableCard, situation: Situation): Reason {
  const { hand, wild } = situation.view;
  const kept = without(hand, card);
  const waiting = waitingFor(kept, situation, 'leastNeeded');
  if (waiting.kind === 'completes') return waiting;
  const safer = whySafer(card, situation);
  if (safer) return safer;
  const [naturals] = splitJokers(kept, wild);
  const isLoose = !isJoker(card, wild) && !naturals.some((other) => goTogether(card, other));
  return isLoose ? { kind: 'loose', points: cardValue(card, wild) } : waiting;
}

/** Applies where, but for the next player, a card that goes with those they took would have been thrown. */
function whySafer(card: TableCard, situation: Situation): Reason | undefined {
  const { view, memory, reading } = situation;
  const [spare] = discardOptions(situation)
    .map(({ choice }) => {
      const { win, points } = prospectsOf(without(view.hand, choice), situation);
      return { choice, ...forecastOf(win, points, situation) };
    })
    .sort(byCost);
  const than = spare!.choice;
  const seat = memory.rivals[0]!;
  const [taken] = splitJokers(memory.histories[seat]!.held, view.wild);
  const cards = taken.filter((each) => goTogether(each, than)).slice(-MOST_CARDS);
  const isSafer = reading.risk[codeOf(card)]! < reading.risk[codeOf(than)]!;
  return isSafer && cards.length > 0 ? { kind: 'safer', than, seat, cards } : undefined;
}

/** The unseen cards that would help a hand of 13 most. Jokers come last, since everyone knows to want them. */
function waitingFor(hand: Cards, situation: Situation, kind: 'betterChance' | 'leastNeeded'): Reason {
  const { view, memory } = situation;
  const distance = distanceOf(hand, view);
  const helpful = CARDS.filter(
    (card, code) => memory.unseen[code]! > 0 && distanceOf([...hand, card], view) < distance,
  );
  const [naturals, jokers] = splitJokers(helpful, view.wild);
  const ranked = naturals
    .map((card) => ({ card, ...afterDrawing([...hand, card], 'closed', situation) }))
    .sort(byCost)
    .map(({ card }) => card);
  const cards = [...ranked, ...jokers].slice(0, MOST_CARDS);
  return { kind: distance === 1 && cards.length > 0 ? 'completes' : kind, cards };
}

/** Whether two cards could lie in one meld of three. */
function goTogether(one: TableCard, other: TableCard): boolean {
  if (one === other || one === 'JK' || other === 'JK') return false;
  if (suitOf(one) !== suitOf(other)) return rankOf(one) === rankOf(other);
  return placesOf(one).some((place) => placesOf(other).some((near) => Math.abs(place - near) <= 2));
}

/** Where a card can stand in a sequence. The ace can stand at either end. */
const placesOf = (card: Card): number[] => (rankOf(card) === 'A' ? [1, RANK_COUNT + 1] : [rankNumber(card)]);
