import {
  CARDS,
  codeAt,
  codeOf,
  PRINTED_JOKER,
  rankIndex,
  rankOfCode,
  SUIT_COUNT,
  suitOfCode,
} from './cards.ts';
import type { Cards, TableCard, Terms } from './types.ts';

/**
 * A hand of up to 15 cards in the form that the searches want. Jokers are only counted. Each different natural
 * card has a bit, in suit order, so that any choice of cards is one small number.
 */
export interface Holding {
  /** By bit. */
  readonly codes: readonly number[];
  /** The natural cards as a bag: its low half has a bit for each card held, and its high half for each held twice. */
  readonly bag: number;
  /** By suit, a bit for each rank held, the wild rank among them. */
  readonly ranks: readonly number[];
  readonly jokers: number;
  readonly wildRank: number;
  readonly isClub: boolean;
}

const HALF = 15;
const LOW_HALF = (1 << HALF) - 1;

const BIT_COUNTS = new Uint8Array(1 << HALF);
for (let bits = 1; bits <= LOW_HALF; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1]! + (bits & 1);

export const countBits = (bits: number): number => BIT_COUNTS[bits]!;

/** Its place, from 0. `bits & -bits` keeps only that bit, and `bits &= bits - 1` in a loop clears it. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const countBag = (bag: number): number => countBits(bag & LOW_HALF) + countBits(bag >> HALF);

export const oneCopy = (bag: number): number => bag & LOW_HALF;

/** The bag less one copy of each of these cards, all of which it holds. A twin moves down to the low half. */
export function take(bag: number, bits: number): number {
  const twins = (bag >> HALF) & bits;
  return bag ^ bits ^ twins ^ (twins << HALF);
}

/** By suit, a bit for each rank: none yet. */
export const noRanks = (): number[] => [0, 0, 0, 0];

export function holdingOf(cards: Cards, { rules, wild }: Terms): Holding {
  const wildRank = rankIndex(wild);
  const ranks = noRanks();
  const twinRanks = noRanks();
  let jokers = 0;
  for (const card of cards) {
    const code = codeOf(card);
    if (code === PRINTED_JOKER || rankOfCode(code) === wildRank) jokers++;
    if (code === PRINTED_JOKER) continue;
    const suit = suitOfCode(code);
    twinRanks[suit]! |= ranks[suit]! & (1 << rankOfCode(code));
    ranks[suit]! |= 1 << rankOfCode(code);
  }
  const codes: number[] = [];
  let bag = 0;
  for (let suit = 0; suit < SUIT_COUNT; suit++) {
    for (let left = ranks[suit]! & ~(1 << wildRank); left !== 0; left &= left - 1) {
      const rank = lowestBit(left);
      const twinBit = ((twinRanks[suit]! >> rank) & 1) << HALF;
      bag |= (1 | twinBit) << codes.length;
      codes.push(codeAt(suit, rank));
    }
  }
  return { codes, bag, ranks, jokers, wildRank, isClub: rules === 'club' };
}

/** The bits of the natural cards held among these ranks of a suit. */
export function bitsAmong(holding: Holding, suit: number, ranks: number): number {
  const naturalRanks = ~(1 << holding.wildRank);
  const held = holding.ranks[suit]! & naturalRanks;
  let first = 0;
  for (let earlier = 0; earlier < suit; earlier++) first += countBits(holding.ranks[earlier]! & naturalRanks);
  let bits = 0;
  for (let left = held & ranks; left !== 0; left &= left - 1) {
    const lowerRanks = (left & -left) - 1;
    bits |= 1 << (first + countBits(held & lowerRanks));
  }
  return bits;
}

export function cardsAt({ codes }: Holding, bits: number): TableCard[] {
  return codes.filter((_, bit) => (bits >> bit) & 1).map((code) => CARDS[code]!);
}
