import type { Cards, TableCard } from '../../../engine/table/types.ts';

type Topic = 'draw' | 'group' | 'joker' | 'discard' | 'pure' | 'aside' | 'declare';

/** One thing for the player to do at the table. */
export interface Step {
  readonly topic: Topic;
  readonly action: 'closed' | 'open' | 'regroup' | 'discard' | 'putAside' | 'declare';
  /** The card that is drawn, moved or given up. The declaration names the one put aside. */
  readonly card: TableCard;
  /** The group that the card joins, from 0, and what that group then holds. */
  readonly makes?: { readonly group: number; readonly cards: Cards };
}

/** A practice id whose deal is two draws from a win. The medium bot discards the second of them. */
export const ID = 'learn-12476';

/** The hand as it is first laid out. Queens are wild. */
export const GROUPS: readonly Cards[] = [
  ['7H', '8H'],
  ['TH', 'TD'],
  ['7D', '9D'],
  ['3S', '3H', '3C', '3D'],
  ['5S', 'QS', 'KD'],
];

export const STEPS: readonly Step[] = [
  { topic: 'draw', action: 'closed', card: 'TC' },
  { topic: 'group', action: 'regroup', card: 'TC', makes: { group: 1, cards: ['TH', 'TD', 'TC'] } },
  { topic: 'joker', action: 'regroup', card: 'QS', makes: { group: 2, cards: ['7D', 'QS', '9D'] } },
  { topic: 'discard', action: 'discard', card: 'KD' },
  { topic: 'pure', action: 'open', card: '9H', makes: { group: 0, cards: ['7H', '8H', '9H'] } },
  { topic: 'aside', action: 'putAside', card: '5S' },
  { topic: 'declare', action: 'declare', card: '5S' },
];

/** The groups once the step's card has joined its meld. */
export const groupsAfter = ({ card, makes }: Step, groups: readonly Cards[]): Cards[] =>
  groups.map((cards, group) =>
    group === makes?.group ? makes.cards : cards.filter((each) => each !== card),
  );

/** Whether the same cards lie together, whatever the order of the groups or within them. */
export function isSameGrouping(one: readonly Cards[], other: readonly Cards[]): boolean {
  const spelt = (groups: readonly Cards[]): string =>
    groups
      .map((cards) => cards.toSorted().join())
      .toSorted()
      .join('|');
  return spelt(one) === spelt(other);
}
