import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMelds } from '../../../src/engine/board/find.ts';
import { countStandIns } from '../../../src/engine/board/meld.ts';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { shifted } from '../../../src/engine/board/shift.ts';
import type { Meld } from '../../../src/engine/board/types.ts';
import { ARROWS } from '../../../src/engine/solver/arrows.ts';
import { MeldFinder } from '../../../src/engine/solver/finder.ts';
import { startNode, withShift } from '../../../src/engine/solver/node.ts';
import { codesOf } from '../../../src/engine/solver/tile-codes.ts';
import { anyBoard, boardWith } from '../board/support.ts';

const listed = (melds: readonly Pick<Meld, 'path' | 'kind' | 'score'>[]) =>
  melds
    .map(({ path, kind, score }) => `${path[0]! < path.at(-1)! ? path : path.toReversed()} ${kind} ${score}`)
    .sort();

test('finds and scores what the rules do, best first, shift after shift', () => {
  const anyArrows = fc.array(fc.constantFrom(...ARROWS), { maxLength: 6 });
  fc.assert(
    fc.property(anyBoard, anyArrows, fc.constantFrom(2, Infinity), (start, arrows, mostStandIns) => {
      const finder = new MeldFinder(FULL_SHAPE.neighbours, { mostStandIns });
      const board = arrows.reduce((before, { shift }) => shifted(FULL_SHAPE, before, shift) ?? before, start);
      const { codes, melds } = arrows.reduce(
        (before, arrow) => withShift(before, arrow, finder) ?? before,
        startNode(start, finder),
      );
      expect(codes).toEqual(codesOf(board));
      expect(listed(melds)).toEqual(listed(findMelds(board, FULL_SHAPE.neighbours, { mostStandIns })));
      for (const { path, size, standIns } of melds) {
        expect([size, standIns]).toEqual([
          path.length,
          countStandIns(path.map((square) => board.tiles[square]!)),
        ]);
      }
      expect(melds).toEqual(melds.toSorted((a, b) => b.score - a.score));
    }),
  );
});

test.each([
  ['AS 2S 3S 4S 5S 6S 7S 8S 9S TS', 'KC! KC! KC! KC! KC! KC! AH KH QH JH'],
  ['AS x2 x2 x2 x2 x2 x2 x3 x3 **', 'KC! KC! KC! KC! KC! KC! AH ** ** **'],
  ['2S x2 x2 x2 x2 x2 x2 x3 x3 JS', 'KC! KC! KC! KC! KC! KC! KC! AS KS QS'],
])('agrees with them on the longest melds: %s', (...rows) => {
  const board = boardWith(rows);
  const melds = new MeldFinder(FULL_SHAPE.neighbours).all(codesOf(board));
  expect(listed(melds)).toEqual(listed(findMelds(board, FULL_SHAPE.neighbours)));
  expect(melds[0]!.size).toBeGreaterThanOrEqual(13);
});

test('a board of nothing but twins, with countless melds, is not searched for ever', () => {
  expect(new MeldFinder(FULL_SHAPE.neighbours).all(codesOf(boardWith([], '5S')))[0]!.size).toBeGreaterThan(
    50,
  );
});
