import { DECK, RANKS, SUITS } from '../cards/notation.ts';
import type { Rank } from '../cards/types.ts';
import type { Cards, Rules, TableCard } from './types.ts';

export const HAND_SIZE = 13;
export const SUIT_COUNT = 4;

/** Not exported itself: V8 divides by a private constant much faster, and the searches do so all the time. */
const CODES_A_SUIT = 13;
export const RANK_COUNT = CODES_A_SUIT;

/** Ranks count from 0 here. */
export const ACE = 0;

/** What an ace or a court card counts. */
const TOP_VALUE = 10;

/** The searches know a card by its place here, its code: suit × 13 + rank, both from 0. */
export const CARDS: Cards = [...DECK, 'JK'];

export const PRINTED_JOKER = SUIT_COUNT * RANK_COUNT;

const BITS_A_LETTER = 7;

/** A card's two letters as one number: an array is read several times as fast as a map. */
const spelling = (card: TableCard): number => (card.charCodeAt(0) << BITS_A_LETTER) | card.charCodeAt(1);

const CODES = new Uint8Array(1 << (2 * BITS_A_LETTER));
for (const [code, card] of CARDS.entries()) CODES[spelling(card)] = code;

export const codeOf = (card: TableCard): number => CODES[spelling(card)]!;

export const codeAt = (suit: number, rank: number): number => suit * CODES_A_SUIT + rank;

export const rankOfCode = (code: number): number => code % CODES_A_SUIT;

export const suitOfCode = (code: number): number => (code / CODES_A_SUIT) | 0;

export const rankIndex = (rank: Rank): number => RANKS.indexOf(rank);

export const rankValue = (rank: number): number => (rank === ACE ? TOP_VALUE : Math.min(rank + 1, TOP_VALUE));

export const isJoker = (card: TableCard, wild: Rank): boolean => card === 'JK' || card[0] === wild;

export const jokersFor = (wild: Rank): Cards => ['JK', ...SUITS.map((suit) => `${wild}${suit}` as const)];

export const wildFor = (cut: TableCard): Rank => (cut === 'JK' ? 'A' : (cut[0] as Rank));

export function cardValue(card: TableCard, wild: Rank): number {
  return isJoker(card, wild) ? 0 : rankValue(rankOfCode(codeOf(card)));
}

export function totalValue(cards: Cards, wild: Rank): number {
  return cards.reduce((sum, card) => sum + cardValue(card, wild), 0);
}

/** Every card in play at a table. */
export function packFor(rules: Rules, players: number): Cards {
  return [...DECK, ...(rules === 'club' || players > 2 ? DECK : []), 'JK', 'JK'];
}

/** Takes out one copy for each card named, where there is one. */
export function without(cards: Cards, ...taken: Cards): TableCard[] {
  const rest = [...cards];
  for (const card of taken) {
    const index = rest.indexOf(card);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

export const inSuitOrder = (cards: Cards): TableCard[] => cards.toSorted((a, b) => codeOf(a) - codeOf(b));

/** The different cards that may be given up, dearest first, whatever the order of the hand. */
export function discardsFrom(hand: Cards, took: TableCard | 'closed' | null, wild: Rank): TableCard[] {
  const rank = (card: TableCard) => rankOfCode(codeOf(card));
  return inSuitOrder([...new Set(hand)])
    .filter((card) => card !== took)
    .sort((a, b) => cardValue(b, wild) - cardValue(a, wild) || rank(b) - rank(a));
}
