import { HAND_SIZE } from './cards.ts';
import { fragmentsBySize, fullest, mostHeld, pureChoices } from './fitting.ts';
import { type Fragment, LONGEST_MELD, RUNS, type Run, wildsIn } from './fragments.ts';
import { bitsAmong, countBag, type Holding, holdingOf, take } from './holding.ts';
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
  /** The bag of natural cards in none of these. */
  readonly spare: number;
  readonly distance: number;
}

/** Thirteen cards split only as 3+3+3+4, 3+5+5 or 4+4+5, and the pure sequence may be any one of those melds. */
const SPLITS = [
  { pureSize: 3, otherSizes: [4, 3, 3] },
  { pureSize: 3, otherSizes: [5, 5] },
  { pureSize: 4, otherSizes: [3, 3, 3] },
  { pureSize: 4, otherSizes: [5, 4] },
  { pureSize: 5, otherSizes: [5, 3] },
  { pureSize: 5, otherSizes: [4, 4] },
];

/** The fewest swaps that make a valid declaration. Of more than 13 cards, the best 13 are kept. */
export function distanceOf(cards: Cards, terms: Terms): number {
  return nearestPlan(holdingOf(cards, terms)).distance;
}

export function nearestPlan(holding: Holding): Plan {
  return new PlanSearch(holding, { keepsTies: false }).run()[0]!;
}

/** Every plan at the hand's distance. */
export function nearestPlans(holding: Holding): Plan[] {
  return new PlanSearch(holding, { keepsTies: true }).run();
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

  constructor(holding: Holding, { keepsTies }: { keepsTies: boolean }) {
    this.holding = holding;
    this.keepsTies = keepsTies;
    this.fitting = fragmentsBySize(holding);
  }

  run(): Plan[] {
    const { holding } = this;
    const mostHeldBySplit = SPLITS.map(({ otherSizes }) => mostHeld(this.fitting, otherSizes, holding.bag));
    for (; this.pureGaps <= Math.min(this.limit, LONGEST_MELD); this.pureGaps++) {
      for (const { run, wants } of pureChoices(holding, this.pureGaps)) {
        this.pure = run;
        this.pureWants = wants;
        const freeJokers = holding.jokers - wildsIn(run, holding);
        const gaps = HAND_SIZE - run.size - freeJokers;
        for (let split = 0; split < SPLITS.length; split++) {
          const { pureSize, otherSizes } = SPLITS[split]!;
          if (pureSize !== run.size) continue;
          if (this.isWithinLimit(gaps - mostHeldBySplit[split]!)) this.fillBesidePure(otherSizes, gaps);
        }
      }
    }
    return this.plans;
  }

  private fillBesidePure(sizes: readonly number[], gaps: number): void {
    const { holding, pure } = this;
    this.sizes = sizes;
    // A card that fits the pure sequence is never better used elsewhere, so the run takes all it can.
    const bag = take(holding.bag, bitsAmong(holding, pure.suit, pure.ranks));
    // Club rules want a second sequence.
    const needsSequence = holding.isClub;
    this.fill(bag, gaps, needsSequence);
  }

  /**
   * Tries each way to start one of the other melds, and goes on to the next. It takes plain numbers and not one
   * object, because it is the innermost step of every bot's search.
   *
   * @param bag The natural cards not yet in a meld.
   * @param gaps The places in the other melds that neither a joker nor a chosen fragment fills.
   * @param meld Which of the other melds to start, from 0.
   * @param singles How many of the melds before it were left for any one spare card to start.
   * @param firstFragment The fragments before this one have been tried already.
   */
  private fill(
    bag: number,
    gaps: number,
    needsSequence: boolean,
    meld = 0,
    singles = 0,
    firstFragment = 0,
  ): void {
    const { sizes, chosen } = this;
    if (meld === sizes.length) {
      const singlesFound = Math.min(singles, countBag(bag));
      if (!needsSequence) this.offer(bag, gaps - singlesFound);
      return;
    }
    const nextMeld = meld + 1;
    const fewestGaps = gaps - singles - this.mostFrom(nextMeld, bag);
    const fragments = this.fitting[sizes[meld]!]!;
    // Melds of one size are chosen in one order only.
    const isNextAlike = nextMeld < sizes.length && sizes[nextMeld] === sizes[meld];
    for (let index = firstFragment; index < fragments.length; index++) {
      const fragment = fragments[index]!;
      const { bits, count, isSequence } = fragment;
      if (!this.isWithinLimit(fewestGaps - count)) return;
      if ((bag & bits) !== bits) continue;
      chosen[meld] = fragment;
      const nextFragment = isNextAlike ? index : 0;
      this.fill(take(bag, bits), gaps - count, needsSequence && !isSequence, nextMeld, singles, nextFragment);
    }

    // Last of all the meld is left to one spare card, which can always start a sequence.
    if (!this.isWithinLimit(fewestGaps - 1)) return;
    chosen[meld] = null;
    const stillNeedsSequence = false;
    const nextFragment = isNextAlike ? fragments.length : 0;
    this.fill(bag, gaps, stillNeedsSequence, nextMeld, singles + 1, nextFragment);
  }

  /** The most natural cards that the melds from this one on could hold. */
  private mostFrom(meld: number, bag: number): number {
    let most = 0;
    for (; meld < this.sizes.length; meld++) most += fullest(this.fitting[this.sizes[meld]!]!, bag);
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
