import { expect, test } from 'vitest';
import { jokersFor } from '../../../../src/engine/table/cards.ts';
import { judge } from '../../../../src/engine/table/meld.ts';
import {
  DECLARATION,
  JOKERS,
  LOSING_HAND,
  MELDS,
  TERMS,
} from '../../../../src/ui/screens/help/table-examples.ts';

test.each([
  ['melds', MELDS, 'not-thirteen'],
  ['declaration', DECLARATION, null],
  ['losing hand', LOSING_HAND, 'not-all-melds'],
])('the engine reads the pictured %s as the page does', (_, groups, fault) => {
  const cards = groups.map((group) => group.cards);
  expect(judge(cards, TERMS)).toMatchObject({ groups, fault });
});

test('the cards pictured as jokers are the jokers', () => {
  expect(JOKERS.toSorted()).toEqual(jokersFor(TERMS.wild).toSorted());
});
