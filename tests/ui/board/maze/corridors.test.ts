import fc from 'fast-check';
import { expect, test } from 'vitest';
import { routeOf } from '../../../../src/engine/board/maze.ts';
import { EXIT, SQUARES, START } from '../../../../src/engine/board/notation.ts';
import { corridorsOf } from '../../../../src/ui/board/maze/corridors.ts';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

const maze = open(freshBoard('maze', '2026-03-14')).view.maze!;
const corridors = corridorsOf(maze);

test('the way from the start to the exit is the engine’s route', () => {
  expect(corridors.between(START, EXIT)).toEqual(routeOf(maze.passages));
});

test('the way between any two squares follows passages and never doubles back', () => {
  fc.assert(
    fc.property(fc.constantFrom(...SQUARES), fc.constantFrom(...SQUARES), (from, to) => {
      const way = corridors.between(from, to);
      expect([way[0], way.at(-1), new Set(way).size]).toEqual([from, to, way.length]);
      for (const [place, next] of way.slice(1).entries()) {
        expect(maze.passages.some((passage) => passage.includes(next) && passage.includes(way[place]!))).toBe(
          true,
        );
      }
    }),
  );
});
