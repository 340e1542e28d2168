import type { StandIn } from '../../../engine/board/types.ts';
import { isCard, rankOf, suitOf } from '../../../engine/cards/notation.ts';
import type { Card, Suit } from '../../../engine/cards/types.ts';
import { cardWords } from '../../locales/en/cards.ts';

/** Anything that has a face: a card, a stand-in on the board, or a printed joker. */
export type Face = Card | StandIn | 'JK';

// Filled shapes on a 24-unit square. They are paths because phones turn the glyphs into emoji.
export const SUIT_PATHS: Readonly<Record<Suit, string>> = {
  S: 'M12 1C9 6 2 9.5 2 14.4c0 4.6 5.7 6 8.8 2.3C10.6 19.5 9.8 21.5 8 23h8c-1.8-1.5-2.6-3.5-2.8-6.3 3.1 3.7 8.8 2.3 8.8-2.3C22 9.5 15 6 12 1z',
  H: 'M12 22.5C9 17.5 1.5 13.5 1.5 7.8 1.5 1.5 9.8.3 12 6.5c2.2-6.2 10.5-5 10.5 1.3 0 5.7-7.5 9.7-10.5 14.7z',
  D: 'M12 .5q4 6.5 9.2 11.5Q16 17 12 23.5 8 17 2.8 12 8 7 12 .5z',
  C: 'M8.6 9.6a5 5 0 1 1 6.8 0 5 5 0 1 1-2.3 6.2c0 3.4 1 5.7 2.9 7.2H8c1.9-1.5 2.9-3.8 2.9-7.2a5 5 0 1 1-2.3-6.2z',
};

export const STAR_PATH = 'm12 1.5 3.1 7 7.6.8-5.7 5.1 1.6 7.5-6.6-3.8-6.6 3.8L7 14.4 1.3 9.3l7.6-.8z';

/** The rank as it is printed on a card. */
export const printedRank = (card: Card): string => rankOf(card).replace('T', '10');

/** What a screen reader calls it. */
export function faceName(face: Face): string {
  const { ranks, suits, card, others } = cardWords.value;
  if (!isCard(face)) return others[face];
  const rank = printedRank(face);
  return card(ranks[rank as keyof typeof ranks] ?? rank, suits[suitOf(face)]);
}
