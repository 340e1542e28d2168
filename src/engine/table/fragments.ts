import { CARDS, rankOfCode, suitOfCode } from './cards.ts';
import { countBits, type Holding } from './holding.ts';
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

/** From a bit for each place in a suit's line, where the place after the king is the ace's again. */
export const asRanks = (places: number): number => (places & 0x1fff) | ((places >> 13) & 1);

/** By size, then suit, then from low to high. */
export const RUNS: readonly Run[] = [3, 4, 5].flatMap((size) =>
  [0, 1, 2, 3].flatMap((suit) =>
    Array.from({ length: 15 - size }, (_, first) => ({
      suit,
      ranks: asRanks(((1 << size) - 1) << first),
      size,
    })),
  ),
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
export function fragmentsOf({ codes, ranks }: Holding, gaps: number): Fragment[] {
  const found: Fragment[] = [];
  const harvest = { codes, gaps, found };
  const [spades = 0, hearts = 0, diamonds = 0, clubs = 0] = ranks;
  const pairedRanks = (spades & hearts) | (diamonds & clubs) | ((spades | hearts) & (diamonds | clubs));
  for (let bit = 0; bit < codes.length; bit++) {
    const code = codes[bit]!;
    growSequence(harvest, 1 << bit, bit + 1, 1, code);
    if (rankOfCode(code) === 0) {
      let topOfSuit = bit;
      while (topOfSuit + 1 < codes.length && codes[topOfSuit + 1]! < code + 13) topOfSuit++;
      growSequence(harvest, 1 << bit, topOfSuit, -1, code + 13);
    }
    if ((pairedRanks >> rankOfCode(code)) & 1) growSet(harvest, 1 << bit, bit);
    keep(harvest, 1 << bit, 1, true);
  }
  return found;
}

interface Harvest {
  readonly codes: readonly number[];
  readonly gaps: number;
  readonly found: Fragment[];
}

function keep({ gaps, found }: Harvest, bits: number, span: number, isSequence: boolean): void {
  const size = Math.max(3, span);
  const count = countBits(bits);
  if (size - count <= gaps) found.push({ bits, count, size, isSequence });
}

/** Grows a sequence up from the card with the code `origin`, or down from a high ace that would have it. */
function growSequence(harvest: Harvest, bits: number, from: number, step: 1 | -1, origin: number): void {
  const { codes } = harvest;
  const suit = suitOfCode(step === 1 ? origin : origin - 1);
  for (let bit = from; bit < codes.length && suitOfCode(codes[bit]!) === suit; bit += step) {
    const span = Math.abs(codes[bit]! - origin) + 1;
    if (span > LONGEST_MELD || span - countBits(bits) - 1 > harvest.gaps) return;
    growSequence(harvest, bits | (1 << bit), bit + step, step, origin);
    keep(harvest, bits | (1 << bit), span, true);
  }
}

function growSet(harvest: Harvest, bits: number, last: number): void {
  const { codes } = harvest;
  const rank = rankOfCode(codes[last]!);
  for (let bit = last + 1; bit < codes.length; bit++) {
    if (rankOfCode(codes[bit]!) !== rank) continue;
    growSet(harvest, bits | (1 << bit), bit);
    keep(harvest, bits | (1 << bit), countBits(bits) + 1, false);
  }
}
