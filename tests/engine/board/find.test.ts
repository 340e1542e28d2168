import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMelds } from '../../../src/engine/board/find.ts';
import { isLoose } from '../../../src/engine/board/grid.ts';
import { meldAt } from '../../../src/engine/board/meld.ts';
import { SQUARES } from '../../../src/engine/board/notation.ts';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { anyBoard, boardWith } from './support.ts';

test('finds the same short melds as trying every path', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const grow = (paths: number[][]) =>
        paths.flatMap((path) =>
          FULL_SHAPE.neighbours[path.at(-1)!]!.filter((to) => isLoose(board, to) && !path.includes(to)).map(
            (to) => [...path, to],
          ),
        );
      const threes = grow(grow(SQUARES.filter((square) => isLoose(board, square)).map((square) => [square])));
      const tried = [...threes, ...grow(threes)].filter(
        (path) => path[0]! < path.at(-1)! && meldAt(board, path),
      );
      const found = findMelds(board, FULL_SHAPE.neighbours).filter(({ path }) => path.length <= 4);
      expect(found.map(({ path }) => path).sort()).toEqual(tried.sort());
    }),
    { numRuns: 30 },
  );
});

test('a board of little but stand-ins is searched to the end', () => {
  expect(findMelds(boardWith(['7S'], '**'), FULL_SHAPE.neighbours, { enough: 1 })).toEqual([]);
  const farApart = boardWith(['7S', ...Array(8).fill('**'), '** ** ** ** ** ** ** ** ** 7H'], '**');
  expect(findMelds(farApart, FULL_SHAPE.neighbours, { enough: 1 })).toMatchObject([{ kind: 'set' }]);
});
