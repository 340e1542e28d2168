import { isCard, rankNumber, SUITS, suitOf } from '../../../engine/cards/notation.ts';
import type { Cards, TableCard } from '../../../engine/table/types.ts';
import type { Groups, Held } from '../../../games/table-play.ts';

/** A gap in the hand: before a card of a group, or at its end. A group past the last is a new one. */
export interface HandGap {
  readonly group: number;
  readonly before?: Held | undefined;
}

export const NEW_GROUP: HandGap = { group: Number.POSITIVE_INFINITY };

export const cardOf = (held: Held): TableCard => held.slice(0, 2) as TableCard;

export const cardsOf = (groups: Groups): Cards[] => groups.map((group) => group.map(cardOf));

const tidy = (groups: Groups): Groups => groups.filter((group) => group.length > 0);

export const without = (groups: Groups, gone: readonly (Held | null)[]): Groups =>
  tidy(groups.map((group) => group.filter((held) => !gone.includes(held))));

/** Names each card after one of `known` where it can, so that a card keeps its name while it is held. */
export function named(cards: readonly Cards[], known: readonly Held[]): Groups {
  const given = new Set<Held>();
  const name = (card: TableCard): Held => {
    const names = [...known.filter((held) => cardOf(held) === card), `${card}0`, `${card}1`];
    const held = names.find((each) => !given.has(each)) as Held;
    given.add(held);
    return held;
  };
  return cards.map((group) => group.map(name));
}

/** The owner's groups, holding exactly the cards of `hand` but for the one put aside. New cards go last. */
export function reconciled(groups: Groups, hand: Cards, aside: Held | null): Groups {
  const known = aside ? [aside, ...groups.flat()] : groups.flat();
  const unplaced = new Set(without(named([hand], known), [aside]).flat());
  const kept = groups.map((group) => group.filter((held) => unplaced.delete(held)));
  return tidy([...kept, [...unplaced]]);
}

export function moved(groups: Groups, cards: readonly Held[], { group, before }: HandGap): Groups {
  const moving = groups.flat().filter((held) => cards.includes(held));
  const target = Math.min(group, groups.length);
  const staying = (some: readonly Held[]): Held[] => some.filter((held) => !cards.includes(held));
  return tidy(
    [...groups, []].map((each, index) => {
      if (index !== target) return staying(each);
      const gap = before && each.includes(before) ? each.indexOf(before) : each.length;
      return [...staying(each.slice(0, gap)), ...moving, ...staying(each.slice(gap))];
    }),
  );
}

/**
 * Returns a card to where it lay in `earlier`. If the hand has been rearranged since, it goes where most of its
 * group went.
 */
export function restored(groups: Groups, held: Held | null, earlier: Groups): Groups {
  if (!held) return groups;
  const home = earlier.find((group) => group.includes(held));
  if (!home) return [...groups, [held]];
  const companions = groups.map((group) => group.filter((each) => home.includes(each)).length);
  const most = Math.max(0, ...companions);
  if (most === 0) return groups.toSpliced(earlier.indexOf(home), 0, [held]);
  const group = companions.indexOf(most);
  const before = home.slice(home.indexOf(held)).find((each) => groups[group]?.includes(each));
  return moved([...groups, [held]], [held], { group, before });
}

/** Moves a card one place along: past its neighbour, into the next group, or off the end into a new one. */
export function nudged(groups: Groups, held: Held, step: 1 | -1): Groups {
  const group = groups.findIndex((each) => each.includes(held));
  const cards = groups[group];
  if (!cards) return groups;
  const next = cards.indexOf(held) + step;
  if (cards[next]) return moved(groups, [held], { group, before: cards[step > 0 ? next + 1 : next] });
  if (group + step < 0) return [[held], ...without(groups, [held])];
  return moved(groups, [held], {
    group: group + step,
    before: step > 0 ? groups[group + 1]?.[0] : undefined,
  });
}

/** By suit, a group to each; by rank, one long group. Either way the jokers come last, on their own. */
export function sorted(groups: Groups, by: 'suit' | 'rank', jokers: Cards): Groups {
  const all = groups.flat().toSorted((one, other) => order(one) - order(other));
  const wild = all.filter((held) => jokers.includes(cardOf(held)));
  const plain = all.filter((held) => !wild.includes(held));
  const suits = SUIT_ORDER.map((suit) => plain.filter((held) => held[1] === suit));
  return tidy([...(by === 'suit' ? suits : [plain]), wild]);
}

/** Black and red by turns, so that neighbouring groups do not run together. */
const SUIT_ORDER = 'SHCD'.split('');

function order(held: Held): number {
  const card = cardOf(held);
  return isCard(card) ? rankNumber(card) * SUITS.length + SUIT_ORDER.indexOf(suitOf(card)) : 0;
}
