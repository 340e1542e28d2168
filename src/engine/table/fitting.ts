import { canBePure, type Fragment, fragmentsOf, LONGEST_MELD, RUNS, type Run } from './fragments.ts';
import { countBits, type Holding, take } from './holding.ts';

/** The runs that lack just so many cards. Neighbours that hold the same cards are one choice, with all their wants. */
export function pureChoices(holding: Holding, gaps: number): { run: Run; wants: number }[] {
  const choices: { run: Run; wants: number }[] = [];
  for (const run of RUNS) {
    const held = holding.ranks[run.suit]!;
    const wants = run.ranks & ~held;
    if (countBits(wants) !== gaps || !canBePure(run, holding)) continue;
    const last = choices.at(-1);
    if (
      last?.run.suit === run.suit &&
      last.run.size === run.size &&
      ((last.run.ranks ^ run.ranks) & held) === 0
    ) {
      last.wants |= wants;
    } else choices.push({ run, wants });
  }
  return choices;
}

/** How many cards the fullest of these fragments holds, of those in stock. Any one card can start a meld. */
export function fullest(fragments: readonly Fragment[], stock: number): number {
  for (const { bits, count } of fragments) if ((stock & bits) === bits) return count;
  return 1;
}

/** The most natural cards that melds of these sizes could hold, were the pure sequence to take none. */
export function mostHeld(
  fitting: readonly Fragment[][],
  sizes: readonly number[],
  meld: number,
  stock: number,
): number {
  if (meld === sizes.length) return 0;
  const rest = mostHeld(fitting, sizes, meld + 1, stock);
  let most = 1 + rest;
  for (const { bits, count } of fitting[sizes[meld]!]!) {
    if (count + rest <= most) break;
    if ((stock & bits) === bits)
      most = Math.max(most, count + mostHeld(fitting, sizes, meld + 1, take(stock, bits)));
  }
  return most;
}

/** By a meld's size, the fragments of two or more cards that fit it, the fullest first. */
export function fragmentsBySize(holding: Holding): Fragment[][] {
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
