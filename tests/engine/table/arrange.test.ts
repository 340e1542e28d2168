import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RANKS } from '../../../src/engine/cards/notation.ts';
import type { Rank } from '../../../src/engine/cards/types.ts';
import { arrange } from '../../../src/engine/table/arrange.ts';
import { isJoker, packFor, without } from '../../../src/engine/table/cards.ts';
import { distanceOf } from '../../../src/engine/table/distance.ts';
import { RULES } from '../../../src/engine/table/notation.ts';
import { leastPoints } from '../../../src/engine/table/points.ts';
import type { Rules } from '../../../src/engine/table/types.ts';
import { exhaustiveDistance, exhaustiveScore } from './exhaustive.ts';
import { cards } from './support.ts';

/** Hands from a few neighbouring ranks or a few suits, where melds overlap, twins meet and jokers abound. */
const hands = (size: number) =>
  fc
    .record({
      rules: fc.constantFrom(...RULES),
      wild: fc.constantFrom(...RANKS),
      first: fc.nat(12),
      width: fc.constantFrom(5, 7, 9, 13),
      suits: fc.constantFrom('SH', 'HDC', 'SHDC'),
    })
    .chain(({ rules, wild, first, width, suits }) => {
      const ranks = [...RANKS, ...RANKS].slice(first, first + width);
      const pack = packFor('club', 2).filter(
        (card) => isJoker(card, wild) || (ranks.includes(card[0] as Rank) && suits.includes(card[1]!)),
      );
      const hand = fc.shuffledSubarray(pack, { minLength: size, maxLength: size });
      return fc.record({ hand, terms: fc.constant({ rules, wild }) });
    });

describe('against exhaustive search', () => {
  test('points, and whether the hand can be declared', () => {
    const property = fc.property(hands(13), ({ hand, terms }) => {
      const { points, canDeclare } = exhaustiveScore(hand, terms);
      expect(leastPoints(hand, terms)).toBe(points);
      expect(distanceOf(hand, terms) === 0).toBe(canDeclare);
    });
    fc.assert(property, { numRuns: 60 });
  });

  test('distance', () => {
    const property = fc.property(hands(13), ({ hand, terms }) => {
      expect(distanceOf(hand, terms)).toBe(exhaustiveDistance(hand, terms));
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test('an arrangement holds the hand, reaches the least points, and is valid at distance 0', () => {
  const property = fc.property(hands(13), ({ hand, terms }) => {
    const { groups, points, fault, distance } = arrange(hand, terms);
    expect(groups.flatMap((group) => group.cards).sort()).toEqual(hand.toSorted());
    expect(points).toBe(leastPoints(hand, terms));
    expect(fault === null).toBe(distance === 0);
  });
  fc.assert(property, { numRuns: 1500 });
});

test('of 14 cards the best 13 are kept, and a card is put aside if that makes a declaration', () => {
  const property = fc.property(hands(14), ({ hand, terms }) => {
    const { distance, aside, fault } = arrange(hand, terms, 'closed');
    expect(distance).toBe(Math.min(...hand.map((card) => distanceOf(without(hand, card), terms))));
    expect([aside !== null, fault === null]).toEqual([distance === 0, distance === 0]);
  });
  fc.assert(property, { numRuns: 300 });
});

test.each<[string, Rules, Rank, string, number, number]>([
  [
    'court cards and aces are 10, at most 80',
    'classic',
    '2',
    'AS AS KH KH QD QD JC JC TS 9H 8D 7C 6S',
    80,
    8,
  ],
  ['0 points can still lack a pure sequence', 'classic', '2', '5S 5H 5D 9S 9H 9D KS KH KD 7C 7D 7H JK', 0, 2],
  ['a joker with no meld to join', 'classic', '2', '4S 4H 4D 4C KS KH KD KC 7C 8C 9C TC JK', 0, 1],
  ['a card serves the cheaper meld', 'classic', 'K', '5S 6S 7S 7H 7D 2C 2C 3H 3H 4D 4D 9C 9C', 47, 6],
  ['no pure sequence counts every card', 'club', 'K', '2S 2H 2D 3C 3H 4D 4C 6S 6H 6D 8C 8S KH', 54, 3],
  ['one sequence saves only itself', 'club', 'K', '7C 8C 9C 2S 2H 2D 4S 4H 4D 6S 6H 6D TH', 46, 3],
  ['three jokers are a second sequence', 'club', 'K', '7C 8C 9C 2S 2H 2D 4S 4H 4D 4C JK JK KH', 0, 0],
  ['a wild card is pure in its place', 'club', '8', '7H 8H 9H 2S 3S JK 5S 5H 5D KS KH KD KC', 0, 0],
  ['but not under Classic rules', 'classic', '8', '7H 8H 9H 2S 3S JK 5S 5H 5D KS KH KD KC', 0, 1],
  ['a whole suit', 'club', '8', 'AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH', 0, 0],
])('%s', (_, rules, wild, text, points, distance) => {
  const [hand, terms] = [cards(text), { rules, wild }];
  expect(arrange(hand, terms)).toMatchObject({ points, distance });
  expect([exhaustiveScore(hand, terms).points, exhaustiveDistance(hand, terms)]).toEqual([points, distance]);
});

test('the card just taken is never the one put aside', () => {
  const hand = cards('4H 5H 6H 7H 2S 2H 2D 9S 9H 9D KS KH KD KC');
  const terms = { rules: 'classic', wild: 'A' } as const;
  expect(arrange(hand, terms, 'closed').aside).toBe('KS');
  expect(arrange(hand, terms, 'KS').aside).toBe('KH');
});

test('a Club hand shows the melds that are counted against it', () => {
  const hand = cards('2S 2H 2D 3C 3H 4D 4C 6S 7H 9D 8C 8S QH');
  const [set] = arrange(hand, { rules: 'club', wild: 'K' }).groups;
  expect(set).toEqual({ cards: cards('2S 2H 2D'), kind: 'set', counted: true, points: 6 });
});
