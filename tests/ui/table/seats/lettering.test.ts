import { expect, test } from 'vitest';
import { breakable, initialsAmong } from '../../../../src/ui/table/seats/lettering.ts';

test.each([
  [
    ['Lakshminarayanan', 'Lakshmi Priyanka', 'Muhammad Waseem', 'Muhammad Rizwan'],
    ['L', 'LP', 'MW', 'MR'],
  ],
  [
    ['asha', 'Amit', 'Ben', ''],
    ['As', 'Am', 'B', ''],
  ],
  [
    ['(Dad)', 'e\u0301mile de la Tour', '...'],
    ['D', 'E\u0301T', ''],
  ],
  [
    ['प्रिया शर्मा', 'محمد وسيم', '王小明', '👩‍👧 Mum', '🇮🇳'],
    ['प्रि', 'م', '王', '👩‍👧', '🇮🇳'],
  ],
])('the initials of %j are %j', (names, initials) => {
  expect(initialsAmong(names)).toEqual(initials);
});

test.each([
  ['Lakshminarayanan', 'Lakshmi-narayanan'],
  ['Muhammad Waseem', 'Muhammad Waseem'],
  ['WWWWWWWWWW', 'WWWWW-WWWWW'],
  ['عبدالرحمنعبدالله', 'عبدالرحمنعبدالله'],
])('%s may break as %s', (name, broken) => {
  expect(breakable(name).replaceAll('\u00ad', '-')).toBe(broken);
});
