import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judge, laidOut, meldKind } from '../../../src/engine/table/meld.ts';
import { cards, groups } from './support.ts';

const CLASSIC = { rules: 'classic', wild: '8' } as const;
const CLUB = { rules: 'club', wild: '8' } as const;

test.each([
  ['4H 5H 6H', 'pure', 'pure'],
  ['9S TS JS QS KS AS', 'pure', 'pure'],
  ['AD 2D 3D', 'pure', 'pure'],
  ['KD AD 2D', 'invalid', 'invalid'],
  ['KD JK 2D', 'invalid', 'invalid'],
  ['4H 5H', 'invalid', 'invalid'],
  ['', 'invalid', 'invalid'],
  ['4H 5H 6D', 'invalid', 'invalid'],
  ['4H 5H 5H 6H', 'invalid', 'invalid'],
  ['4H JK 6H', 'sequence', 'sequence'],
  ['4H JK 7H', 'invalid', 'invalid'],
  ['4H 8S JK 7H', 'sequence', 'sequence'],
  ['KH AH JK JK', 'sequence', 'sequence'],
  ['7H 8H 9H', 'sequence', 'pure'],
  ['7H 8S 9H', 'sequence', 'sequence'],
  ['7H JK 8S', 'sequence', 'sequence'],
  ['JK JK 8S', 'sequence', 'sequence'],
  ['8H 8D 8S', 'sequence', 'sequence'],
  ['5S 5H 5D', 'set', 'set'],
  ['5S 5H 5D 5C', 'set', 'set'],
  ['5S 5H JK 8C', 'set', 'set'],
  ['5S 5S 5D', 'invalid', 'invalid'],
  ['5S 5H 5D 5C JK', 'invalid', 'invalid'],
  ['AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS', 'invalid', 'invalid'],
])('with 8s wild, "%s" is %s in Classic and %s in Club, in any order', (text, classic, club) => {
  const group = cards(text);
  const property = fc.property(fc.shuffledSubarray(group, { minLength: group.length }), (order) => {
    expect([meldKind(order, CLASSIC), meldKind(order, CLUB)]).toEqual([classic, club]);
  });
  fc.assert(property, { numRuns: 10 });
});

test.each([
  ['6H JK 4H', '4H JK 6H'],
  ['AH JK KH', 'JK KH AH'],
  ['JK 2H AH', 'AH 2H JK'],
  ['AS QS KS', 'QS KS AS'],
  ['9H 8H 7H', '7H 8H 9H'],
  ['JK 5D 5S', '5S 5D JK'],
])('"%s" is laid out as "%s"', (given, laid) => expect(laidOut(cards(given), CLUB)).toEqual(cards(laid)));

describe('a hand judged as grouped', () => {
  test.each([
    ['2H 3H 4H | 5S 5H 5D | 9S 9H JK | KS KH KD KC', null, 0, 'no-second-sequence', 73],
    ['2H 3H 4H | 5S JK 7S | 9S 9H 9D | KS KH KD KC', null, 0, null, 0],
    ['2H JK 4H | 5S JK 7S | 9S 9H 9D | KS KH KD KC', 'no-pure-sequence', 0, 'no-pure-sequence', 80],
    ['2H 3H 4H | 5S 6S 7S | 9S 9H 9D | AS QH 8D JK', 'not-all-melds', 20, 'not-all-melds', 20],
    ['2H 3H 4H 5S | 6S 7S | 9S 9H 9D | 2S 2C 2D JK', 'no-pure-sequence', 27, 'no-pure-sequence', 60],
    ['2H 3H 4H | 5S 6S 7S', 'not-thirteen', 0, 'not-thirteen', 0],
  ])('%s', (text, classicFault, classicPoints, clubFault, clubPoints) => {
    expect(judge(groups(text), CLASSIC)).toMatchObject({ fault: classicFault, points: classicPoints });
    expect(judge(groups(text), CLUB)).toMatchObject({ fault: clubFault, points: clubPoints });
  });
});
