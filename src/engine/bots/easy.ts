import { discardsFrom, isJoker, without } from '../table/cards.ts';
import { cardsAt, holdingOf } from '../table/holding.ts';
import { coverFreely } from '../table/points.ts';
import type { Cards, SeatView, TableCard } from '../table/types.ts';
import { medium } from './medium.ts';
import type { Bot } from './types.ts';

/**
 * A beginner, who sees sets more readily than sequences. It notices the open card only if that is a joker
 * or matches a pair. It hoards pairs, and breaks up no meld to make room for a pure sequence.
 */
export const easy: Bot = {
  draw(view) {
    const { open, hand, wild } = view;
    if (!open || medium.draw(view) === 'closed') return 'closed';
    return isJoker(open, wild) || ofRank(hand, open) === 2 ? 'open' : 'closed';
  },

  discard(view) {
    return looseCards(view).find((card) => ofRank(view.hand, card) === 1) ?? medium.discard(view);
  },
};

const ofRank = (hand: Cards, card: TableCard): number => hand.filter((each) => each[0] === card[0]).length;

/** The natural cards outside the hand's cheapest melds that may be given up, dearest first. */
function looseCards(view: SeatView): Cards {
  const holding = holdingOf(view.hand, view);
  const melded = coverFreely(holding).fragments.flatMap(({ bits }) => cardsAt(holding, bits));
  return discardsFrom(without(view.hand, ...melded), view.took, view.wild).filter(
    (card) => !isJoker(card, view.wild),
  );
}
