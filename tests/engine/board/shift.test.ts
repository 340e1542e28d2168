import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GRID } from '../../../src/engine/board/notation.ts';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { lineOf, opposite, shifted, shiftsOf } from '../../../src/engine/board/shift.ts';
import { anyBoard, anyShift, boardWith, played, refusalOf, rummyWith } from './support.ts';

test('there are 44 arrows, and the outer lines leave out the cut corners', () => {
  const lengths = shiftsOf(FULL_SHAPE).map((shift) => lineOf(FULL_SHAPE, shift).length);
  expect(lengths).toHaveLength(44);
  expect([8, 10, 12].map((length) => lengths.filter((each) => each === length).length)).toEqual([4, 24, 16]);
});

test('tiles hop over a locked square and wrap', () => {
  expect(played(rummyWith(['5H 9C! 7D KS']), ['R2']).board).toEqual(boardWith(['KS 9C! 5H 7D']));
  expect(played(rummyWith(['5H', '9C!', '**', 'KS']), ['Ua']).board).toEqual(
    boardWith(['**', '9C!', 'KS', '5H']),
  );
});

test('a line needs two loose tiles', () => {
  const state = rummyWith(['5H 7D']);
  expect(['R2', 'Da', 'L5'].map((move) => refusalOf(state, move))).toEqual([
    null,
    'line-is-stuck',
    'line-is-stuck',
  ]);
});

test('a shift keeps every tile, and moves none that is locked or off its line', () => {
  fc.assert(
    fc.property(anyBoard, anyShift, (board, shift) => {
      const next = shifted(FULL_SHAPE, board, shift) ?? board;
      const still = GRID.filter(
        (square) => board.locked[square] || !lineOf(FULL_SHAPE, shift).includes(square),
      );
      expect(next.tiles.toSorted()).toEqual(board.tiles.toSorted());
      expect(next.locked).toEqual(board.locked);
      expect(still.map((square) => next.tiles[square])).toEqual(still.map((square) => board.tiles[square]));
    }),
  );
});

test('a shift and its opposite cancel', () => {
  fc.assert(
    fc.property(anyBoard, anyShift, (board, shift) => {
      const next = shifted(FULL_SHAPE, board, shift);
      fc.pre(next !== null);
      expect(shifted(FULL_SHAPE, next, opposite(shift))).toEqual(board);
    }),
  );
});
