import { HAND_SIZE } from './cards.ts';
import { fragmentsBySize, fullest, mostHeld, pureChoices } from './fitting.ts';
import { type Fragment, LONGEST_MELD, RUNS, type Run, wildsIn } from './fragments.ts';
import { bitsAmong, countStock, type Holding, holdingOf, take } from './holding.ts';
import type { Cards, Terms } from './types.ts';

/** A valid declaration to aim for, and the hand's cards in it. Jokers go in the gaps of the other melds. */
export interface Plan {
  readonly pure: Run;
  /** How many of its cards the hand lacks. */
  readonly pureGaps: number;
  /** The ranks that it lacks, with those lacked by any other run of its size round the same held cards. */
  readonly pureWants: number;
  /** Of the other melds. */
  readonly sizes: readonly number[];
  /** For each of those its two or more natural cards, or `null` where any one spare card will do. */
  readonly fragments: readonly (Fragment | null)[];
  /** The stock of natural cards in none of these. */
  readonly spare: number;
  readonly distance: number;
}

/** Thirteen cards split only as 3+3+3+4, 3+5+5 or 4+4+5. These go beside a pure 3, a pure 4 and a pure 5. */
const OTHER_SIZES = ['433', '55', '333', '54', '53', '44'].map((sizes) => [...sizes].map(Number));

/** The fewest swaps that make a valid declaration. Of more than 13 cards, the best 13 are kept. */
export function distanceOf(cards: Cards, terms: Terms): number {
  return nearestPlan(holdingOf(cards, terms)).distance;
}

export function nearestPlan(holding: Holding): Plan {
  return new PlanSearch(holding, false).run()[0]!;
}

/** Every plan at the hand's distance. */
export function nearestPlans(holding: Holding): Plan[] {
  return new PlanSearch(holding, true).run();
}

/** Branch and bound: a place for the pure sequence first, and then a fragment for each of the other melds. */
class PlanSearch {
  private plans: Plan[] = [];
  /** The farthest plan still of interest. */
  private limit = HAND_SIZE;
  private pure = RUNS[0]!;
  private pureGaps = 0;
  private pureWants = 0;
  private sizes: readonly number[] = [];
  private readonly chosen: (Fragment | null)[] = [null, null, null];
  private readonly holding: Holding;
  private readonly keepsTies: boolean;
  private readonly fitting: readonly Fragment[][];

  constructor(holding: Holding, keepsTies: boolean) {
    this.holding = holding;
    this.keepsTies = keepsTies;
    this.fitting = fragmentsBySize(holding);
  }

  run(): Plan[] {
    const { holding } = this;
    const ceilings = OTHER_SIZES.map((sizes) => mostHeld(this.fitting, sizes, 0, holding.stock));
    for (; this.pureGaps <= Math.min(this.limit, LONGEST_MELD); this.pureGaps++) {
      for (const { run, wants } of pureChoices(holding, this.pureGaps)) {
        const gaps = HAND_SIZE - run.size - holding.jokers + wildsIn(run, holding);
        this.pure = run;
        this.pureWants = wants;
        for (let split = 2 * (run.size - 3); split < 2 * (run.size - 2); split++) {
          this.sizes = OTHER_SIZES[split]!;
          if (!this.isWithinLimit(gaps - ceilings[split]!)) continue;
          // A card that fits the pure sequence is never better used elsewhere, so the run takes all it can.
          const stock = take(holding.stock, bitsAmong(holding, run.suit, run.ranks));
          this.fill(0, stock, gaps, 0, !holding.isClub, 0);
        }
      }
    }
    return this.plans;
  }

  /** `gaps` counts the places in the other melds that neither a joker nor a chosen fragment fills. */
  private fill(
    meld: number,
    stock: number,
    gaps: number,
    singles: number,
    hasSequence: boolean,
    from: number,
  ): void {
    const { sizes, chosen } = this;
    if (meld === sizes.length) {
      if (hasSequence) this.offer(stock, gaps - Math.min(singles, countStock(stock)));
      return;
    }
    const fewestGaps = gaps - singles - this.mostFrom(meld + 1, stock);
    const fragments = this.fitting[sizes[meld]!]!;
    // Melds of one size are chosen in one order only.
    const isRepeated = meld + 1 < sizes.length && sizes[meld + 1] === sizes[meld];
    for (let index = from; index < fragments.length; index++) {
      const fragment = fragments[index]!;
      const { bits, count, isSequence } = fragment;
      if (!this.isWithinLimit(fewestGaps - count)) return;
      if ((stock & bits) !== bits) continue;
      chosen[meld] = fragment;
      this.fill(
        meld + 1,
        take(stock, bits),
        gaps - count,
        singles,
        hasSequence || isSequence,
        isRepeated ? index : 0,
      );
    }
    if (!this.isWithinLimit(fewestGaps - 1)) return;
    chosen[meld] = null;
    this.fill(meld + 1, stock, gaps, singles + 1, true, isRepeated ? fragments.length : 0);
  }

  /** The most natural cards that the melds from this one on could hold. */
  private mostFrom(meld: number, stock: number): number {
    let most = 0;
    for (; meld < this.sizes.length; meld++) most += fullest(this.fitting[this.sizes[meld]!]!, stock);
    return most;
  }

  /** A joker to spare is no help to the pure sequence. */
  private distanceWith(gaps: number): number {
    return this.pureGaps + Math.max(0, gaps);
  }

  private isWithinLimit(gaps: number): boolean {
    return this.distanceWith(gaps) <= this.limit;
  }

  private offer(spare: number, gaps: number): void {
    if (!this.isWithinLimit(gaps)) return;
    const { pure, pureGaps, pureWants, sizes } = this;
    const distance = this.distanceWith(gaps);
    if (distance !== this.plans[0]?.distance) this.plans = [];
    this.plans.push({
      pure,
      pureGaps,
      pureWants,
      sizes,
      fragments: this.chosen.slice(0, sizes.length),
      spare,
      distance,
    });
    this.limit = this.keepsTies ? distance : distance - 1;
  }
}
