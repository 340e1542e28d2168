import { FULL_COUNT, rankOfCode, rankValue } from './cards.ts';
import { canBePure, type Fragment, fragmentsOf, RUNS, type Run, wildsIn } from './fragments.ts';
import { bitsAmong, type Holding, holdingOf, lowestBit, take } from './holding.ts';
import type { Cards, Terms } from './types.ts';

/** The melds chosen from a hand, each fragment to be filled up with jokers, and what the other cards cost. */
export interface Cover {
  readonly pure: Run | null;
  readonly fragments: readonly Fragment[];
  readonly cost: number;
}

/** A second sequence of nothing but jokers. */
const THREE_JOKERS: Fragment = { bits: 0, count: 0, size: 3, isSequence: true };

/** The least that a hand can score. */
export function leastPoints(cards: Cards, terms: Terms): number {
  const holding = holdingOf(cards, terms);
  const cover = holding.isClub ? coverWithPure(holding) : coverFreely(holding);
  return Math.min(cover?.cost ?? valueOfStock(holding, holding.stock), FULL_COUNT);
}

/** The cheapest cover by melds of any kind. */
export function coverFreely(holding: Holding): Cover {
  return cheapestCover(holding, fragmentsOf(holding, holding.jokers), null, Infinity)!;
}

/** The cheapest cover that has a pure sequence, if the hand holds one. Club rules allow no other. */
export function coverWithPure(holding: Holding): Cover | null {
  let best: Cover | null = null;
  let bound = Infinity;
  let fragments: Fragment[] | undefined;
  for (const pure of RUNS) {
    if ((holding.ranks[pure.suit]! & pure.ranks) !== pure.ranks || !canBePure(pure, holding)) continue;
    fragments ??= fragmentsOf(holding, holding.jokers);
    best = cheapestCover(holding, fragments, pure, bound) ?? best;
    bound = best?.cost ?? bound;
  }
  return best;
}

/** Branch and bound: the lowest card left either begins a meld or is counted. `null` if none beats `bound`. */
function cheapestCover(
  holding: Holding,
  fragments: Fragment[],
  pure: Run | null,
  bound: number,
): Cover | null {
  const chosen: Fragment[] = [];
  let best: Cover | null = null;

  function search(stock: number, jokers: number, cost: number, needsSequence: boolean, from: number): void {
    if (cost >= bound) return;
    if (stock === 0) {
      if (needsSequence && jokers < 3) return;
      best = { pure, fragments: needsSequence ? [...chosen, THREE_JOKERS] : [...chosen], cost };
      bound = cost;
      return;
    }
    const lowest = stock & -stock;
    while (from < fragments.length && (fragments[from]!.bits & (lowest - 1)) !== 0) from++;
    for (let index = from; index < fragments.length && (fragments[index]!.bits & lowest) !== 0; index++) {
      const fragment = fragments[index]!;
      const jokersLeft = jokers - fragment.size + fragment.count;
      if (jokersLeft < 0 || (stock & fragment.bits) !== fragment.bits) continue;
      chosen.push(fragment);
      search(take(stock, fragment.bits), jokersLeft, cost, needsSequence && !fragment.isSequence, from);
      chosen.pop();
    }
    search(take(stock, lowest), jokers, cost + valueOfLowest(holding, stock), needsSequence, from);
  }

  if (!pure) {
    search(holding.stock, holding.jokers, 0, false, 0);
    return best;
  }
  const rest = take(holding.stock, bitsAmong(holding, pure.suit, pure.ranks));
  // The pure sequence stands alone if no second one can be found.
  search(rest, holding.jokers - wildsIn(pure, holding), 0, holding.isClub, 0);
  const cost = valueOfStock(holding, rest);
  return cost < bound ? { pure, fragments: [], cost } : best;
}

const valueOfLowest = ({ codes }: Holding, stock: number): number =>
  rankValue(rankOfCode(codes[lowestBit(stock)]!));

function valueOfStock(holding: Holding, stock: number): number {
  let value = 0;
  for (let left = stock; left !== 0; left = take(left, left & -left)) value += valueOfLowest(holding, left);
  return value;
}
