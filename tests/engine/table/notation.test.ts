import { expect, test } from 'vitest';
import { NotationError } from '../../../src/engine/cards/notation.ts';
import { readTableMove, writeTableMove } from '../../../src/engine/table/notation.ts';

const MOVES = ['c', 'JK', 'o', '9C', 'x', 'c', 'QC-2H3H4H-5SJK7S-9S9H9D-KSKHKDKC', 'n', 'x'];

test('moves read and write back, and go into a link as they are', () => {
  expect(MOVES.map(readTableMove).map(writeTableMove)).toEqual(MOVES);
  expect(encodeURIComponent(MOVES.join(''))).toBe(MOVES.join(''));
});

test('a declaration carries the card put aside and its groups', () => {
  expect(readTableMove('QC-2H3H-JK')).toEqual({
    kind: 'declare',
    card: 'QC',
    groups: [['2H', '3H'], ['JK']],
  });
});

test.each(['', 'C', 'cc', '9c', '10H', '9C ', '9C-', '9C--2H', '-2H', '9C-2H3', '9C2H', '9C-2H\n', 'closed'])(
  '%j is no move',
  (text) => expect(() => readTableMove(text)).toThrow(NotationError),
);
