import { SUITS } from '../cards/notation.ts';
import { ACE, CARDS, codeAt, RANK_COUNT, rankOfCode, suitOfCode } from './cards.ts';
import { countBits, type Holding } from './holding.ts';
import { SHORTEST_MELD } from './meld.ts';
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

const ALL_RANKS = (1 << RANK_COUNT) - 1;

/** In a suit's line, with the ace at both ends. */
const PLACES = RANK_COUNT + 1;

const RUN_SIZES = [3, 4, 5];

/** From a bit for each place in a suit's line, where the place after the king is the ace's again. */
export const asRanks = (places: number): number => (places & ALL_RANKS) | ((places >> RANK_COUNT) & 1);

/** By size, then suit, then from low to high. */
export const RUNS: readonly Run[] = RUN_SIZES.flatMap((size) =>
  [...SUITS.keys()].flatMap((suit) =>
    Array.from({ length: PLACES - size + 1 }, (_, first) => ({
      suit,
      ranks: asRanks(((1 << size) - 1) << first),
      size,
    })),
  ),
);

export const cardsOfRun = ({ suit, ranks }: Run): TableCard[] =>
  CARDS.slice(codeAt(suit, ACE), codeAt(suit + 1, ACE)).filter((_, rank) => (ranks >> rank) & 1);

/** Under Classic rules no pure sequence passes through the wild rank. */
export const canBePure = ({ ranks }: Run, { isClub, wildRank }: Holding): boolean =>
  isClub || ((ranks >> wildRank) & 1) === 0;

/** 1 if the hand would put one of its wild cards in its own place in this run, and otherwise 0. */
export const wildsIn = ({ suit, ranks }: Run, holding: Holding): number =>
  ((holding.ranks[suit]! & ranks) >> holding.wildRank) & 1;

const UP = 1;
const DOWN = -1;

/** Every fragment that is at most `gaps` cards short of a meld, in the order of their lowest bits. */
export function fragmentsOf({ codes, ranks }: Holding, gaps: number): Fragment[] {
  const found: Fragment[] = [];
  const search = { codes, gaps, found };
  const [spades = 0, hearts = 0, diamonds = 0, clubs = 0] = ranks;
  const pairedRanks = (spades & hearts) | (diamonds & clubs) | ((spades | hearts) & (diamonds | clubs));
  for (let bit = 0; bit < codes.length; bit++) {
    const code = codes[bit]!;
    growSequence(search, 1 << bit, bit + 1, UP, code);
    if (rankOfCode(code) === ACE) {
      let topOfSuit = bit;
      while (topOfSuit + 1 < codes.length && codes[topOfSuit + 1]! < code + RANK_COUNT) topOfSuit++;
      growSequence(search, 1 << bit, topOfSuit, DOWN, code + RANK_COUNT);
    }
    if ((pairedRanks >> rankOfCode(code)) & 1) growSet(search, 1 << bit, bit);
    keepSequence(search, 1 << bit, 1);
  }
  return found;
}

interface FragmentSearch {
  readonly codes: readonly number[];
  readonly gaps: number;
  readonly found: Fragment[];
}

function keep({ gaps, found }: FragmentSearch, bits: number, span: number, isSequence: boolean): void {
  const size = Math.max(SHORTEST_MELD, span);
  const count = countBits(bits);
  if (size - count <= gaps) found.push({ bits, count, size, isSequence });
}

/** `span` counts the ranks from its lowest card to its highest. */
const keepSequence = (search: FragmentSearch, bits: number, span: number) => keep(search, bits, span, true);

const keepSet = (search: FragmentSearch, bits: number) => keep(search, bits, countBits(bits), false);

/** Grows a sequence up from the card with the code `origin`, or down from a high ace that would have it. */
function growSequence(
  search: FragmentSearch,
  bits: number,
  from: number,
  step: typeof UP | typeof DOWN,
  origin: number,
): void {
  const { codes } = search;
  const suit = suitOfCode(step === UP ? origin : origin - 1);
  for (let bit = from; bit < codes.length && suitOfCode(codes[bit]!) === suit; bit += step) {
    const span = Math.abs(codes[bit]! - origin) + 1;
    if (span > LONGEST_MELD || span - countBits(bits) - 1 > search.gaps) return;
    growSequence(search, bits | (1 << bit), bit + step, step, origin);
    keepSequence(search, bits | (1 << bit), span);
  }
}

function growSet(search: FragmentSearch, bits: number, last: number): void {
  const { codes } = search;
  const rank = rankOfCode(codes[last]!);
  for (let bit = last + 1; bit < codes.length; bit++) {
    if (rankOfCode(codes[bit]!) !== rank) continue;
    growSet(search, bits | (1 << bit), bit);
    keepSet(search, bits | (1 << bit));
  }
}
