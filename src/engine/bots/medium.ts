import { discardsFrom, without } from '../table/cards.ts';
import { distanceOf } from '../table/distance.ts';
import type { Bot } from './types.ts';

/** The distance player. Shared daily deals are checked against its moves, so they can never change. */
export const medium: Bot = {
  draw(view) {
    const { hand, open } = view;
    return open && distanceOf([...hand, open], view) < distanceOf(hand, view) ? 'open' : 'closed';
  },

  discard(view) {
    const choices = discardsFrom(view.hand, view.took, view.wild);
    const distance = distanceOf(view.hand, view);
    // If only the card just taken is spare, every other discard costs one swap.
    return choices.find((card) => distanceOf(without(view.hand, card), view) === distance) ?? choices[0]!;
  },
};
