import fc from 'fast-check';
import { RANKS, SUITS } from '../../../src/engine/cards/notation.ts';
import type { TableCard } from '../../../src/engine/table/types.ts';
import { named } from '../../../src/ui/table/session/hand.ts';

const deck: TableCard[] = [...SUITS.flatMap((suit) => RANKS.map((rank) => `${rank}${suit}` as const)), 'JK'];

export const anyHand = fc.shuffledSubarray([...deck, ...deck], { minLength: 13, maxLength: 14 });

/** A hand cut into groups anywhere, from one long group to a group for every card. */
export const anyGroups = fc.tuple(anyHand, fc.subarray([...Array(13).keys()])).map(([hand, cuts]) => {
  const groups: TableCard[][] = [[]];
  for (const [place, card] of hand.entries()) {
    groups.at(-1)!.push(card);
    if (cuts.includes(place) && place < hand.length - 1) groups.push([]);
  }
  return named(groups, []);
});
