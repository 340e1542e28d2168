import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  columnOf,
  EXIT,
  formatMove,
  parseMove,
  rowOf,
  SQUARES,
  START,
  squareAt,
  squareName,
} from '../../../src/engine/board/notation.ts';
import type { Move } from '../../../src/engine/board/types.ts';
import { NotationError } from '../../../src/engine/cards/notation.ts';
import { anyShift } from './support.ts';

test('the board has 116 squares, named from the top left', () => {
  expect(SQUARES).toHaveLength(116);
  expect([START, SQUARES[0]!, SQUARES.at(-1)!, EXIT].map(squareName)).toEqual(['a1', 'b1', 'i12', 'j12']);
  expect(SQUARES.map((square) => squareAt(rowOf(square), columnOf(square)))).toEqual(SQUARES);
});

test.each([
  ['R3', { kind: 'shift', direction: 'R', line: 2 }],
  ['L12', { kind: 'shift', direction: 'L', line: 11 }],
  ['Uc', { kind: 'shift', direction: 'U', line: 2 }],
  ['b2-c2-c3', { kind: 'bank', path: [11, 12, 22] }],
  ['end', { kind: 'end' }],
])('%s is a move', (text, move) => expect(parseMove(text)).toEqual(move));

test.each(['', 'R0', 'R13', 'R03', 'Ra', 'U3', 'Uk', 'r3', 'R3\n', 'b2-', 'b2-k2', 'b0-b1', 'End'])(
  '%j is not',
  (text) => expect(() => parseMove(text)).toThrow(NotationError),
);

test('every move survives being written and read', () => {
  const anyBank = fc
    .array(fc.constantFrom(...SQUARES), { minLength: 1 })
    .map((path): Move => ({ kind: 'bank', path }));
  fc.assert(
    fc.property(fc.oneof(anyShift, anyBank, fc.constant<Move>({ kind: 'end' })), (move) => {
      expect(parseMove(formatMove(move))).toEqual(move);
    }),
  );
});
