import { rankOfCode, suitOfCode } from '../table/cards.ts';
import { nearestPlans, type Plan } from '../table/distance.ts';
import { type Fragment, LONGEST_MELD, RUNS } from '../table/fragments.ts';
import { type Holding, lowestBit, oneCopy } from '../table/holding.ts';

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
const JOINERS = Array.from({ length: LONGEST_MELD + 1 }, () => new Uint16Array(1 << 13));
for (const { ranks, size } of RUNS.filter(({ suit }) => suit === 0)) {
  for (let part = ranks; part !== 0; part = (part - 1) & ranks) JOINERS[size]![part]! |= ranks ^ part;
}

export function outsOf(holding: Holding): Outs {
  const plans = nearestPlans(holding);
  const { distance } = plans[0]!;
  const forPure = [0, 0, 0, 0];
  const forAny = [0, 0, 0, 0];
  // Hundreds of plans can share a spare card, so their partners are looked up once, at the end.
  const sequenceStarts = [0, 0, 0, 0, 0, 0];
  let setStarts = 0;
  let pureGaps = distance;
  for (const plan of plans) {
    const { pure, sizes, fragments } = plan;
    forPure[pure.suit]! |= pure.ranks & ~holding.ranks[pure.suit]!;
    pureGaps = Math.min(pureGaps, plan.pureGaps);
    if (plan.pureGaps === distance) continue;
    for (let meld = 0; meld < sizes.length; meld++) {
      const size = sizes[meld]!;
      const fragment = fragments[meld];
      if (!fragment) {
        sequenceStarts[size]! |= oneCopy(plan.spare);
        if (size < LONGEST_MELD && mayBeSet(holding, plan, meld)) setStarts |= oneCopy(plan.spare);
      } else if (fragment.count < size) addJoiners(forAny, holding, fragment, size);
    }
  }
  for (let bit = 0; bit < holding.codes.length; bit++) {
    const bits = 1 << bit;
    if (setStarts & bits) addJoiners(forAny, holding, { bits, isSequence: false }, 3);
    for (let size = 3; size <= LONGEST_MELD; size++) {
      if (sequenceStarts[size]! & bits) addJoiners(forAny, holding, { bits, isSequence: true }, size);
    }
  }
  for (let suit = 0; suit < 4; suit++) forAny[suit]! |= forPure[suit]!;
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
  else for (let suit = 0; suit < 4; suit++) outs[suit]! |= (suits >> suit) & 1 ? 0 : ranks;
}
