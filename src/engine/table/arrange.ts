import { discardsFrom, HAND_SIZE, without } from './cards.ts';
import { distanceOf, nearestPlan } from './distance.ts';
import { cardsOfRun, type Run } from './fragments.ts';
import { cardsAt, holdingOf } from './holding.ts';
import { judge, laidOut, splitJokers } from './meld.ts';
import { type Cover, coverFreely, coverWithPure } from './points.ts';
import type { Arrangement, Cards, SeatView, TableCard, Terms } from './types.ts';

/** The best arrangement of 13 cards, or of 14 after drawing `took`. */
export function arrange(hand: Cards, terms: Terms, took: SeatView['took'] = null): Arrangement {
  const distance = distanceOf(hand, terms);
  const aside = hand.length > HAND_SIZE ? cardToPutAside(hand, terms, took) : null;
  const kept = aside ? without(hand, aside) : hand;
  const isComplete = distance === 0 && kept.length === HAND_SIZE;
  const groups = isComplete ? declaration(kept, terms) : cheapestGroups(kept, terms);
  const laid = groups.map((group) => laidOut(group, terms));
  return { ...judge(laid, terms), aside, distance };
}

/** The dearest of 14 cards whose going leaves a valid declaration, if there is one. */
export function cardToPutAside(hand: Cards, terms: Terms, took: SeatView['took']): TableCard | null {
  if (distanceOf(hand, terms) > 0) return null;
  const isSpare = (card: TableCard) => distanceOf(without(hand, card), terms) === 0;
  return discardsFrom(hand, took, terms.wild).find(isSpare) ?? null;
}

/** The groups of a hand whose distance is 0. */
function declaration(hand: Cards, terms: Terms): Cards[] {
  const holding = holdingOf(hand, terms);
  const { pure, sizes, fragments } = nearestPlan(holding);
  const cores = fragments.map((fragment) => cardsAt(holding, fragment?.bits ?? 0));
  const [singles] = splitJokers(without(hand, ...cardsOfRun(pure), ...cores.flat()), terms.wild);
  const started = cores.map((core) => (core.length > 0 ? core : singles.splice(0, 1)));
  return filledWithJokers(hand, terms, pure, started, sizes);
}

function cheapestGroups(hand: Cards, terms: Terms): Cards[] {
  const withPure = coverWithPure(holdingOf(hand, terms));
  const free = coverFreely(holdingOf(hand, terms));
  // Where it costs nothing a Classic hand keeps its pure sequence too, since it will need one to declare.
  const cover = withPure && (terms.rules === 'club' || withPure.cost === free.cost) ? withPure : free;
  const melds = meldsOf(cover, hand, terms);
  // Club rules may count melds against the hand, but its owner still wants to see them.
  const rest = without(hand, ...melds.flat());
  const further = meldsOf(coverFreely(holdingOf(rest, terms)), rest, terms);
  return [...melds, ...further, without(rest, ...further.flat())].filter((group) => group.length > 0);
}

function meldsOf({ pure, fragments }: Cover, hand: Cards, terms: Terms): Cards[] {
  const holding = holdingOf(hand, terms);
  const cores = fragments.map(({ bits }) => cardsAt(holding, bits));
  const sizes = fragments.map(({ size }) => size);
  return filledWithJokers(hand, terms, pure, cores, sizes);
}

function filledWithJokers(
  hand: Cards,
  { wild }: Terms,
  pure: Run | null,
  cores: readonly Cards[],
  sizes: readonly number[],
): Cards[] {
  const first = pure ? [cardsOfRun(pure)] : [];
  const [, jokers] = splitJokers(without(hand, ...first.flat()), wild);
  return [
    ...first,
    ...cores.map((core, index) => [...core, ...jokers.splice(0, sizes[index]! - core.length)]),
  ];
}
