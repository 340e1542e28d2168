import { HAND_SIZE } from './cards.ts';
import { canBePure, type Fragment, fragmentsOf, LONGEST_MELD, RUNS, type Run, wildsIn } from './fragments.ts';
import { bitsAmong, countBits, countStock, type Holding, holdingOf, take } from './holding.ts';
import type { Cards, Terms } from './types.ts';

/** A valid declaration to aim for, and the hand's cards in it. Jokers go in the gaps of the other melds. */
export interface Plan {
  readonly pure: Run;
  /** Of the other melds. */
  readonly sizes: readonly number[];
  /** For each of those its two or more natural cards, or `null` where any one spare card will do. */
  readonly fragments: readonly (Fragment | null)[];
  /** The stock of natural cards in none of these. */
  readonly spare: number;
  readonly distance: number;
}

/** Thirteen cards split only as 3+3+3+4, 3+5+5 or 4+4+5. By the pure sequence's size, what goes beside it. */
const OTHER_SIZES: Readonly<Record<number, readonly (readonly number[])[]>> = {
  3: [
    [4, 3, 3],
    [5, 5],
  ],
  4: [
    [3, 3, 3],
    [5, 4],
  ],
  5: [
    [5, 3],
    [4, 4],
  ],
};

/** The fewest swaps that make a valid declaration. Of more than 13 cards, the best 13 are kept. */
export function distanceOf(cards: Cards, terms: Terms): number {
  return nearestPlan(holdingOf(cards, terms)).distance;
}

export function nearestPlan(holding: Holding): Plan {
  let nearest: Plan | undefined;
  searchPlans(holding, HAND_SIZE, (plan) => {
    nearest = plan;
    return plan.distance - 1;
  });
  return nearest!;
}

/** Shows `visit` each plan no farther than `limit`. It answers the limit from then on. */
export function searchPlans(holding: Holding, limit: number, visit: (plan: Plan) => number): void {
  const fitting = fragmentsBySize(holding);
  const most = fitting.map((fragments) => fragments[0]?.count ?? 1);
  const chosen: (Fragment | null)[] = [];
  let pure: Run;
  let pureGaps: number;
  let sizes: readonly number[];

  /** `gaps` is how many places in the other melds neither a joker nor a chosen fragment fills. */
  function fill(
    slot: number,
    stock: number,
    gaps: number,
    singles: number,
    hasSequence: boolean,
    from: number,
  ) {
    if (slot === sizes.length) {
      const distance = pureGaps + Math.max(0, gaps - Math.min(singles, countStock(stock)));
      if (distance > limit || !hasSequence) return;
      limit = visit({ pure, sizes, fragments: chosen.slice(0, slot), spare: stock, distance });
      return;
    }
    let hope = singles;
    for (let later = slot + 1; later < sizes.length; later++) hope += most[sizes[later]!]!;
    const fragments = fitting[sizes[slot]!]!;
    // Melds of one size are chosen in one order only.
    const isRepeated = sizes[slot + 1] === sizes[slot];
    for (let index = from; index < fragments.length; index++) {
      const fragment = fragments[index]!;
      if (pureGaps + Math.max(0, gaps - fragment.count - hope) > limit) return;
      if ((stock & fragment.bits) !== fragment.bits) continue;
      chosen[slot] = fragment;
      const rest = take(stock, fragment.bits);
      fill(
        slot + 1,
        rest,
        gaps - fragment.count,
        singles,
        hasSequence || fragment.isSequence,
        isRepeated ? index : 0,
      );
    }
    if (pureGaps + Math.max(0, gaps - 1 - hope) > limit) return;
    chosen[slot] = null;
    fill(slot + 1, stock, gaps, singles + 1, true, isRepeated ? fragments.length : 0);
  }

  // A card that fits the pure sequence is never better used elsewhere, so the run takes all that it can.
  const runsByGaps = pureRunsByGaps(holding);
  for (pureGaps = 0; pureGaps <= Math.min(limit, LONGEST_MELD); pureGaps++) {
    for (pure of runsByGaps[pureGaps]!) {
      const gaps = HAND_SIZE - pure.size - holding.jokers + wildsIn(pure, holding);
      let stock = -1;
      for (sizes of OTHER_SIZES[pure.size]!) {
        let hope = 0;
        for (const size of sizes) hope += most[size]!;
        if (pureGaps + Math.max(0, gaps - hope) > limit) continue;
        if (stock < 0) stock = take(holding.stock, bitsAmong(holding, pure.suit, pure.ranks));
        fill(0, stock, gaps, 0, !holding.isClub, 0);
      }
    }
  }
}

/** By a meld's size, the fragments of two or more cards that fit it, the fullest first. */
function fragmentsBySize(holding: Holding): Fragment[][] {
  const fitting: Fragment[][] = [[], [], [], [], [], []];
  const fragments = fragmentsOf(holding, LONGEST_MELD);
  for (let count = LONGEST_MELD; count >= 2; count--) {
    for (const fragment of fragments) {
      if (fragment.count !== count) continue;
      const largest = fragment.isSequence ? LONGEST_MELD : 4;
      for (let size = fragment.size; size <= largest; size++) fitting[size]!.push(fragment);
    }
  }
  return fitting;
}

function pureRunsByGaps(holding: Holding): Run[][] {
  const runs: Run[][] = [[], [], [], [], [], []];
  for (const run of RUNS) {
    if (canBePure(run, holding)) runs[countBits(run.ranks & ~holding.ranks[run.suit]!)]!.push(run);
  }
  return runs;
}
