import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cardOf,
  moved,
  NEW_GROUP,
  nudged,
  reconciled,
  sorted,
} from '../../../../src/ui/table/session/hand.ts';
import { anyGroups, anyHand } from '../hands.ts';

const read = (text: string) => text.split(' | ').map((group) => group.split(' '));

test('whatever was saved, the groups hold exactly the hand, each card under a name of its own', () => {
  fc.assert(
    fc.property(anyGroups, anyHand, (groups, hand) => {
      const held = reconciled([...groups, ...groups], hand, null).flat();
      expect(held.map(cardOf).sort()).toEqual(hand.toSorted());
      expect(new Set(held).size).toBe(hand.length);
    }),
  );
});

test('a draw leaves the grouping alone, and the twin that stays keeps its place', () => {
  expect(reconciled(read('7H0 8H0 | 2S0'), ['2S', '7H', '8H', '7H'], null)).toEqual(
    read('7H0 8H0 | 2S0 | 7H1'),
  );
  expect(reconciled(read('8H0 | 2S0 7H1'), ['2S', '7H', '8H'], null)).toEqual(read('8H0 | 2S0 7H1'));
  expect(reconciled(read('8H0 | 7H1'), ['7H', '8H', '7H'], '7H0')).toEqual(read('8H0 | 7H1'));
});

test('moving, nudging and sorting neither lose a card nor leave an empty group', () => {
  fc.assert(
    fc.property(anyGroups, fc.nat(12), fc.nat(12), fc.nat(15), (groups, one, other, group) => {
      const all = groups.flat();
      const [held, before] = [all[one]!, all[other]!];
      for (const changed of [
        moved(groups, [held, before], { group, before }),
        moved(groups, [held], { group, before }),
        nudged(groups, held, 1),
        nudged(groups, held, -1),
        sorted(groups, 'suit', ['JK', '8S']),
        sorted(groups, 'rank', ['JK']),
      ]) {
        expect(changed.flat().sort()).toEqual(all.toSorted());
        expect(changed).not.toContainEqual([]);
      }
    }),
  );
});

test('cards land in the gap that was named', () => {
  const groups = read('AS0 2S0 3S0 | 9H0 | KD0');
  expect(moved(groups, ['9H0'], { group: 0, before: '2S0' })).toEqual(read('AS0 9H0 2S0 3S0 | KD0'));
  expect(moved(groups, ['AS0'], { group: 0 })).toEqual(read('2S0 3S0 AS0 | 9H0 | KD0'));
  expect(moved(groups, ['2S0'], { group: 0, before: '2S0' })).toEqual(groups);
  expect(moved(groups, ['KD0', 'AS0'], NEW_GROUP)).toEqual(read('2S0 3S0 | 9H0 | AS0 KD0'));
});

test('a nudge passes a neighbour, crosses into the next group, and starts one at either end', () => {
  const groups = read('AS0 2S0 | 9H0 KD0');
  expect(nudged(groups, 'AS0', 1)).toEqual(read('2S0 AS0 | 9H0 KD0'));
  expect(nudged(groups, '2S0', 1)).toEqual(read('AS0 | 2S0 9H0 KD0'));
  expect(nudged(groups, '9H0', -1)).toEqual(read('AS0 2S0 9H0 | KD0'));
  expect(nudged(groups, 'AS0', -1)).toEqual(read('AS0 | 2S0 | 9H0 KD0'));
  expect(nudged(groups, 'KD0', 1)).toEqual(read('AS0 2S0 | 9H0 | KD0'));
});

test('sorting keeps the jokers apart', () => {
  const groups = read('KD0 8S0 2H0 JK0 TS0 2S0');
  expect(sorted(groups, 'suit', ['JK', '8S'])).toEqual(read('2S0 TS0 | 2H0 | KD0 | JK0 8S0'));
  expect(sorted(groups, 'rank', ['JK', '8S'])).toEqual(read('2S0 2H0 TS0 KD0 | JK0 8S0'));
});
