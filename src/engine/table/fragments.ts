import { CARDS, rankOfCode, suitOfCode } from './cards.ts';
import type { Holding } from './holding.ts';
import type { TableCard } from './types.ts';

/** Any longer sequence splits into shorter ones, so no search need look past this size. */
export const LONGEST_MELD = 5;

/** Natural cards that can share a meld. One card alone counts as the start of a sequence. */
export interface Fragment {
  readonly bits: number;
  readonly count: number;
  /** Of the smallest meld that holds it. */
  readonly size: number;
  readonly isSequence: boolean;
}

/** Three to five consecutive ranks of a suit: a place for a pure sequence. */
export interface Run {
  readonly suit: number;
  /** A bit for each rank. */
  readonly ranks: number;
  readonly size: number;
}

export const RUNS: readonly Run[] = [3, 4, 5].flatMap((size) =>
  Array.from({ length: 15 - size }, (_, first) => {
    const places = ((1 << size) - 1) << first;
    // The place after the king is the ace's again.
    const ranks = (places & 0x1fff) | (places >> 13);
    return [0, 1, 2, 3].map((suit) => ({ suit, ranks, size }));
  }).flat(),
);

export const cardsOfRun = ({ suit, ranks }: Run): TableCard[] =>
  CARDS.slice(suit * 13, suit * 13 + 13).filter((_, rank) => (ranks >> rank) & 1);

/** Under Classic rules no pure sequence passes through the wild rank. */
export const canBePure = ({ ranks }: Run, { isClub, wildRank }: Holding): boolean =>
  isClub || ((ranks >> wildRank) & 1) === 0;

/** 1 if the hand would put one of its wild cards in its own place in this run, and otherwise 0. */
export const wildsIn = ({ suit, ranks }: Run, holding: Holding): number =>
  ((holding.ranks[suit]! & ranks) >> holding.wildRank) & 1;

/** Every fragment that is at most `gaps` cards short of a meld, in the order of their lowest bits. */
export function fragmentsOf({ codes }: Holding, gaps: number): Fragment[] {
  const fragments: Fragment[] = [];

  function add(bits: number, count: number, span: number, isSequence: boolean): void {
    const size = Math.max(3, span);
    if (size - count <= gaps) fragments.push({ bits, count, size, isSequence });
  }

  /** Grows a sequence away from the card whose code would be `origin`, one bit at a time in that direction. */
  function growSequence(bits: number, count: number, from: number, step: 1 | -1, origin: number): void {
    const suit = suitOfCode(step === 1 ? origin : origin - 1);
    for (let bit = from; bit >= 0 && bit < codes.length && suitOfCode(codes[bit]!) === suit; bit += step) {
      const span = Math.abs(codes[bit]! - origin) + 1;
      if (span > LONGEST_MELD) return;
      add(bits | (1 << bit), count + 1, span, true);
      growSequence(bits | (1 << bit), count + 1, bit + step, step, origin);
    }
  }

  function growSet(bits: number, count: number, last: number): void {
    const rank = rankOfCode(codes[last]!);
    for (let bit = last + 1; bit < codes.length; bit++) {
      if (rankOfCode(codes[bit]!) !== rank) continue;
      growSet(bits | (1 << bit), count + 1, bit);
      add(bits | (1 << bit), count + 1, count + 1, false);
    }
  }

  for (let bit = 0; bit < codes.length; bit++) {
    const code = codes[bit]!;
    growSequence(1 << bit, 1, bit + 1, 1, code);
    if (rankOfCode(code) === 0) {
      const topOfSuit = codes.findLastIndex((other) => other < code + 13);
      growSequence(1 << bit, 1, topOfSuit, -1, code + 13);
    }
    growSet(1 << bit, 1, bit);
    add(1 << bit, 1, 1, true);
  }
  return fragments;
}
