import type { Rank } from '../cards/types.ts';
import { codeOf, HAND_SIZE, inSuitOrder, isJoker, rankOfCode, totalValue } from './cards.ts';
import { FULL_COUNT } from './notation.ts';
import type { Cards, Grouping, MeldKind, TableCard, Terms } from './types.ts';

export const SHORTEST_MELD = 3;
export const LARGEST_SET = 4;
const LONGEST_SEQUENCE = 13;
const HIGH_ACE = 13;

/** The best reading of a group, whatever the order of its cards. */
export function meldKind(cards: Cards, { rules, wild }: Terms): MeldKind {
  if (cards.length < SHORTEST_MELD || cards.length > LONGEST_SEQUENCE) return 'invalid';
  const naturals = cards.filter((card) => !isJoker(card, wild));
  const mayBePure = rules === 'club' ? !cards.includes('JK') : naturals.length === cards.length;
  if (mayBePure && placesInSequence(cards, cards.length)) return 'pure';
  if (placesInSequence(naturals, cards.length)) return 'sequence';
  const isOneRank = naturals.every((card) => card[0] === naturals[0]![0]);
  return cards.length <= LARGEST_SET && isOneRank && new Set(naturals).size === naturals.length
    ? 'set'
    : 'invalid';
}

/** Where each card stands, from 0 for a low ace to 13 for a high one, if all fit a sequence of that length. */
function placesInSequence(cards: Cards, length: number): number[] | undefined {
  if (new Set(cards).size < cards.length || cards.some((card) => card[1] !== cards[0]![1])) return undefined;
  const aceLow = cards.map((card) => rankOfCode(codeOf(card)));
  const aceHigh = aceLow.map((rank) => rank || HIGH_ACE);
  return [aceLow, aceHigh].find((places) => Math.max(...places) - Math.min(...places) < length);
}

/** Lays a group out as a player would: a sequence from low to high, with its jokers in the gaps. */
export function laidOut(cards: Cards, terms: Terms): TableCard[] {
  const isPure = meldKind(cards, terms) === 'pure';
  const [naturals, jokers] = isPure ? [cards, []] : splitJokers(inSuitOrder(cards), terms.wild);
  const places = placesInSequence(naturals, cards.length);
  if (!places) return [...naturals, ...jokers];
  const first = Math.min(...places, HIGH_ACE + 1 - cards.length);
  return cards.map((_, offset) => naturals[places.indexOf(first + offset)] ?? jokers.pop()!);
}

export function splitJokers(cards: Cards, wild: Rank): [naturals: TableCard[], jokers: TableCard[]] {
  return [cards.filter((card) => !isJoker(card, wild)), cards.filter((card) => isJoker(card, wild))];
}

/** Labels and scores groups just as they are given. */
export function judge(groups: readonly Cards[], terms: Terms): Grouping {
  const kinds = groups.map((cards) => meldKind(cards, terms));
  const lack = sequenceLacking(kinds, terms);
  const judged = groups.map((cards, index) => {
    const kind = kinds[index]!;
    const counted = kind === 'invalid' || (terms.rules === 'club' && lack !== null && kind !== 'pure');
    return { cards, kind, counted, points: counted ? totalValue(cards, terms.wild) : 0 };
  });
  const points = judged.reduce((sum, group) => sum + group.points, 0);
  const fault = lack ?? (kinds.includes('invalid') ? 'not-all-melds' : null);
  return {
    groups: judged,
    points: Math.min(points, FULL_COUNT),
    fault: groups.flat().length === HAND_SIZE ? fault : 'not-thirteen',
  };
}

function sequenceLacking(kinds: readonly MeldKind[], { rules }: Terms): Grouping['fault'] {
  if (!kinds.includes('pure')) return 'no-pure-sequence';
  const sequences = kinds.filter((kind) => kind === 'pure' || kind === 'sequence').length;
  return rules === 'club' && sequences < 2 ? 'no-second-sequence' : null;
}
