import { CARDS, RANK_COUNT, rankOfCode, SUIT_COUNT, suitOfCode } from '../table/cards.ts';
import { nearestPlans, type Plan } from '../table/distance.ts';
import { type Fragment, LONGEST_MELD, RUNS } from '../table/fragments.ts';
import { type Holding, lowestBit, noRanks, oneCopy, take } from '../table/holding.ts';
import { SHORTEST_MELD } from '../table/meld.ts';
import type { TableCard } from '../table/types.ts';

/** A set of cards: by suit, a bit for each rank. */
export type RanksBySuit = number[];

/** The cards that would bring a hand of 13 one swap nearer to a declaration. */
export interface Outs {
  readonly distance: number;
  /** The fewest of those swaps that must go to the pure sequence, where no joker can help. */
  readonly pureGaps: number;
  readonly forPure: RanksBySuit;
  readonly forAny: RanksBySuit;
  readonly jokerHelps: boolean;
}

/** By a sequence's size and the ranks already in it, the other ranks that could join them. */
const JOINERS = Array.from({ length: LONGEST_MELD + 1 }, () => new Uint16Array(1 << RANK_COUNT));
for (const { ranks, size } of RUNS.filter(({ suit }) => suit === 0)) {
  for (let part = ranks; part !== 0; part = (part - 1) & ranks) JOINERS[size]![part]! |= ranks ^ part;
}

/** For each card that a hand of 14 can spare, the outs of the other 13. One search serves them all. */
export function outsByDiscard(holding: Holding, plans: readonly Plan[]): Map<TableCard, Outs> {
  const outs = new Map<TableCard, Outs>();
  for (const [bit, code] of holding.codes.entries()) {
    const sparing = plans.filter(({ spare }) => (spare >> bit) & 1);
    if (sparing.length > 0) outs.set(CARDS[code]!, outsOf(holding, sparing, 1 << bit));
  }
  return outs;
}

export function outsOf(
  holding: Holding,
  plans: readonly Plan[] = nearestPlans(holding),
  discarded = 0,
): Outs {
  const { distance } = plans[0]!;
  const forPure = noRanks();
  const forAny = noRanks();
  // Hundreds of plans can share a spare card, so their partners are looked up once, at the end.
  const sequenceStartsBySize = Array<number>(LONGEST_MELD + 1).fill(0);
  let setStarts = 0;
  let pureGaps = distance;
  for (const plan of plans) {
    const { pure, sizes, fragments } = plan;
    forPure[pure.suit]! |= plan.pureWants;
    pureGaps = Math.min(pureGaps, plan.pureGaps);
    if (plan.pureGaps === distance) continue;
    const spare = oneCopy(take(plan.spare, discarded));
    for (let meld = 0; meld < sizes.length; meld++) {
      const size = sizes[meld]!;
      const fragment = fragments[meld];
      if (!fragment) {
        sequenceStartsBySize[size]! |= spare;
        if (size < LONGEST_MELD && mayBeSet(holding, plan, meld)) setStarts |= spare;
      } else if (fragment.count < size) addJoiners(forAny, holding, fragment, size);
    }
  }
  for (let bit = 0; bit < holding.codes.length; bit++) {
    const bits = 1 << bit;
    if (setStarts & bits) addJoiners(forAny, holding, { bits, isSequence: false }, SHORTEST_MELD);
    for (let size = SHORTEST_MELD; size <= LONGEST_MELD; size++) {
      if (sequenceStartsBySize[size]! & bits) addJoiners(forAny, holding, { bits, isSequence: true }, size);
    }
  }
  for (let suit = 0; suit < SUIT_COUNT; suit++) forAny[suit]! |= forPure[suit]!;
  return { distance, pureGaps, forPure, forAny, jokerHelps: pureGaps < distance };
}

/** Club rules want a second sequence among the other melds. */
function mayBeSet({ isClub }: Holding, { fragments }: Plan, meld: number): boolean {
  return !isClub || fragments.some((fragment, other) => other !== meld && (fragment?.isSequence ?? true));
}

function addJoiners(
  outs: RanksBySuit,
  { codes }: Holding,
  { bits, isSequence }: Pick<Fragment, 'bits' | 'isSequence'>,
  size: number,
): void {
  let ranks = 0;
  let suits = 0;
  for (let left = bits; left !== 0; left &= left - 1) {
    ranks |= 1 << rankOfCode(codes[lowestBit(left)]!);
    suits |= 1 << suitOfCode(codes[lowestBit(left)]!);
  }
  if (isSequence) outs[lowestBit(suits)]! |= JOINERS[size]![ranks]!;
  else for (let suit = 0; suit < SUIT_COUNT; suit++) outs[suit]! |= (suits >> suit) & 1 ? 0 : ranks;
}
