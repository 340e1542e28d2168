import { FULL_COUNT, rankOfCode, rankValue } from './cards.ts';
import { canBePure, type Fragment, fragmentsOf, RUNS, type Run, wildsIn } from './fragments.ts';
import { bitsAmong, bothCopies, type Holding, holdingOf, lowestBit, take } from './holding.ts';
import type { Cards, Terms } from './types.ts';

/** The melds chosen from a hand, each fragment to be filled up with jokers, and what the other cards cost. */
export interface Cover {
  readonly pure: Run | null;
  readonly fragments: readonly Fragment[];
  readonly cost: number;
}

const MORE_THAN_ANY_HAND = 1000;

/** A second sequence of nothing but jokers. */
const THREE_JOKERS: Fragment = { bits: 0, count: 0, size: 3, isSequence: true };

/** The least that a hand can score. */
export function leastPoints(cards: Cards, terms: Terms): number {
  return pointsOf(holdingOf(cards, terms));
}

export function pointsOf(holding: Holding): number {
  const cover = holding.isClub ? coverWithPure(holding) : coverFreely(holding);
  return Math.min(cover?.cost ?? valueOfStock(holding, holding.stock), FULL_COUNT);
}

/** The cheapest cover by melds of any kind. */
export function coverFreely(holding: Holding): Cover {
  const search = new CoverSearch(holding);
  search.coverAll(holding.stock, holding.jokers, false);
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

/** Branch and bound: the lowest card left either begins a meld or is counted. */
class CoverSearch {
  best: Cover | null = null;
  private bound = MORE_THAN_ANY_HAND;
  private pure: Run | null = null;
  private readonly chosen: Fragment[] = [];
  private readonly holding: Holding;
  private readonly fragments: readonly Fragment[];

  constructor(holding: Holding) {
    this.holding = holding;
    this.fragments = fragmentsOf(holding, holding.jokers);
  }

  coverBeside(pure: Run): void {
    const { holding } = this;
    const rest = take(holding.stock, bitsAmong(holding, pure.suit, pure.ranks));
    this.pure = pure;
    this.coverAll(rest, holding.jokers - wildsIn(pure, holding), holding.isClub);
    // The pure sequence is saved from the count even if no second one can be found.
    this.offer([], valueOfStock(holding, rest));
  }

  /** Cards in no fragment are counted first, which shortens every branch. */
  coverAll(stock: number, jokers: number, needsSequence: boolean): void {
    let useful = 0;
    for (const { bits } of this.fragments) useful |= bits;
    const usable = stock & bothCopies(useful);
    this.cover(usable, jokers, valueOfStock(this.holding, stock ^ usable), needsSequence, 0);
  }

  /** No fragment before the index `from` is still in stock. */
  private cover(stock: number, jokers: number, cost: number, needsSequence: boolean, from: number): void {
    const { fragments, chosen } = this;
    for (; stock !== 0 && cost < this.bound; stock = take(stock, stock & -stock)) {
      const lowest = stock & -stock;
      while (from < fragments.length && (fragments[from]!.bits & (lowest - 1)) !== 0) from++;
      for (let index = from; index < fragments.length && (fragments[index]!.bits & lowest) !== 0; index++) {
        const fragment = fragments[index]!;
        const jokersLeft = jokers - fragment.size + fragment.count;
        if (jokersLeft < 0 || (stock & fragment.bits) !== fragment.bits) continue;
        chosen.push(fragment);
        this.cover(take(stock, fragment.bits), jokersLeft, cost, needsSequence && !fragment.isSequence, from);
        chosen.pop();
      }
      cost += valueOfLowest(this.holding, stock);
    }
    if (!needsSequence) this.offer(chosen, cost);
    else if (jokers >= 3) this.offer([...chosen, THREE_JOKERS], cost);
  }

  private offer(fragments: readonly Fragment[], cost: number): void {
    if (cost >= this.bound) return;
    this.best = { pure: this.pure, fragments: fragments.slice(), cost };
    this.bound = cost;
  }
}

const valueOfLowest = ({ codes }: Holding, stock: number): number =>
  rankValue(rankOfCode(codes[lowestBit(stock)]!));

function valueOfStock(holding: Holding, stock: number): number {
  let value = 0;
  for (let left = stock; left !== 0; left = take(left, left & -left)) value += valueOfLowest(holding, left);
  return value;
}
