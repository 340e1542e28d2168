import { rankOfCode, rankValue } from './cards.ts';
import { canBePure, type Fragment, fragmentsOf, RUNS, type Run, wildsIn } from './fragments.ts';
import { bitsAmong, type Holding, holdingOf, lowestBit, take } from './holding.ts';
import { SHORTEST_MELD } from './meld.ts';
import { FULL_COUNT } from './notation.ts';
import type { Cards, Terms } from './types.ts';

/** The melds chosen from a hand, each fragment to be filled up with jokers, and what the other cards cost. */
export interface Cover {
  readonly pure: Run | null;
  readonly fragments: readonly Fragment[];
  readonly cost: number;
}

const MORE_THAN_ANY_HAND = 1000;

/** A second sequence of nothing but jokers. */
const THREE_JOKERS: Fragment = { bits: 0, count: 0, size: SHORTEST_MELD, isSequence: true };

/** The least that a hand can score. */
export function leastPoints(cards: Cards, terms: Terms): number {
  return pointsOf(holdingOf(cards, terms));
}

export function pointsOf(holding: Holding): number {
  const cover = holding.isClub ? coverWithPure(holding) : coverFreely(holding);
  return Math.min(cover?.cost ?? valueOfBag(holding, holding.bag), FULL_COUNT);
}

/** The cheapest cover by melds of any kind. */
export function coverFreely(holding: Holding): Cover {
  const search = new CoverSearch(holding);
  const needsSequence = false;
  search.cover(holding.bag, holding.jokers, valueOfBag(holding, holding.bag), needsSequence);
  return search.best!;
}

/** The cheapest cover that has a pure sequence, if the hand holds one. Club rules allow no other. */
export function coverWithPure(holding: Holding): Cover | null {
  let search: CoverSearch | undefined;
  for (const run of RUNS) {
    if ((holding.ranks[run.suit]! & run.ranks) !== run.ranks || !canBePure(run, holding)) continue;
    search ??= new CoverSearch(holding);
    search.coverBeside(run);
  }
  return search?.best ?? null;
}

/** Tries every choice of melds that share no card and that the jokers can fill. */
class CoverSearch {
  best: Cover | null = null;
  private bound = MORE_THAN_ANY_HAND;
  private pure: Run | null = null;
  private readonly chosen: Fragment[] = [];
  private readonly holding: Holding;
  /** Those that need the fewest jokers first, each with its value at the same index. */
  private readonly fragments: Fragment[] = [];
  private readonly values: number[] = [];

  constructor(holding: Holding) {
    this.holding = holding;
    const found = fragmentsOf(holding, holding.jokers);
    for (let gaps = 0; this.fragments.length < found.length; gaps++) {
      for (const fragment of found) {
        if (fragment.size - fragment.count !== gaps) continue;
        this.fragments.push(fragment);
        this.values.push(valueOfBag(holding, fragment.bits));
      }
    }
  }

  coverBeside(pure: Run): void {
    const { holding } = this;
    const rest = take(holding.bag, bitsAmong(holding, pure.suit, pure.ranks));
    const cost = valueOfBag(holding, rest);
    this.pure = pure;
    // The pure sequence is saved from the count even if no second one can be found.
    this.offer([], cost);
    const jokers = holding.jokers - wildsIn(pure, holding);
    const needsSequence = holding.isClub;
    this.cover(rest, jokers, cost, needsSequence);
  }

  /** `cost` is the value of the bag, and `from` the first fragment still to be tried. */
  cover(bag: number, jokers: number, cost: number, needsSequence: boolean, from = 0): void {
    const { fragments, values, chosen } = this;
    if (!needsSequence) this.offer(chosen, cost);
    else if (jokers >= THREE_JOKERS.size && bag === 0) this.offer([...chosen, THREE_JOKERS], cost);
    for (let index = from; index < fragments.length && this.bound > 0; index++) {
      const fragment = fragments[index]!;
      const { bits, size, count, isSequence } = fragment;
      if (size - count > jokers) return;
      if ((bag & bits) !== bits) continue;
      chosen.push(fragment);
      this.cover(
        take(bag, bits),
        jokers - size + count,
        cost - values[index]!,
        needsSequence && !isSequence,
        index,
      );
      chosen.pop();
    }
  }

  private offer(fragments: readonly Fragment[], cost: number): void {
    if (cost >= this.bound) return;
    this.best = { pure: this.pure, fragments: fragments.slice(), cost };
    this.bound = cost;
  }
}

function valueOfBag({ codes }: Holding, bag: number): number {
  let value = 0;
  for (let left = bag; left !== 0; left = take(left, left & -left)) {
    value += rankValue(rankOfCode(codes[lowestBit(left)]!));
  }
  return value;
}
