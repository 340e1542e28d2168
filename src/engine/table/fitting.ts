import { canBePure, type Fragment, fragmentsOf, LONGEST_MELD, RUNS, type Run } from './fragments.ts';
import { countBits, type Holding, take } from './holding.ts';
import { LARGEST_SET } from './meld.ts';

/** The runs that lack just so many cards. Neighbours that hold the same cards are one choice, with all their wants. */
export function pureChoices(holding: Holding, gaps: number): { run: Run; wants: number }[] {
  const choices: { run: Run; wants: number }[] = [];
  for (const run of RUNS) {
    const held = holding.ranks[run.suit]!;
    const wants = run.ranks & ~held;
    if (countBits(wants) !== gaps || !canBePure(run, holding)) continue;
    const last = choices.at(-1);
    if (last && holdSameCards(last.run, run, held)) last.wants |= wants;
    else choices.push({ run, wants });
  }
  return choices;
}

const holdSameCards = (one: Run, other: Run, heldRanks: number): boolean =>
  one.suit === other.suit && one.size === other.size && (one.ranks & heldRanks) === (other.ranks & heldRanks);

/** How many cards the fullest of these fragments holds, of those in the bag. Any one card can start a meld. */
export function fullest(fragments: readonly Fragment[], bag: number): number {
  for (const { bits, count } of fragments) if ((bag & bits) === bits) return count;
  return 1;
}

/** The most natural cards that melds of these sizes, from `meld` on, could hold, were the pure sequence to take none. */
export function mostHeld(
  fitting: readonly Fragment[][],
  sizes: readonly number[],
  bag: number,
  meld = 0,
): number {
  if (meld === sizes.length) return 0;
  const rest = mostHeld(fitting, sizes, bag, meld + 1);
  let most = 1 + rest;
  for (const { bits, count } of fitting[sizes[meld]!]!) {
    if (count + rest <= most) break;
    if ((bag & bits) === bits)
      most = Math.max(most, count + mostHeld(fitting, sizes, take(bag, bits), meld + 1));
  }
  return most;
}

/** One card alone fits any meld, so the search needs no list of those. */
const FEWEST_CARDS = 2;

/** By a meld's size, the fragments of two or more cards that fit it, the fullest first. */
export function fragmentsBySize(holding: Holding): Fragment[][] {
  const fitting: Fragment[][] = [[], [], [], [], [], []];
  const fragments = fragmentsOf(holding, LONGEST_MELD);
  for (let count = LONGEST_MELD; count >= FEWEST_CARDS; count--) {
    for (const fragment of fragments) {
      if (fragment.count !== count) continue;
      const largest = fragment.isSequence ? LONGEST_MELD : LARGEST_SET;
      for (let size = fragment.size; size <= largest; size++) fitting[size]!.push(fragment);
    }
  }
  return fitting;
}
