import fc from 'fast-check';
import { expect, test } from 'vitest';
import { medalFor } from '../../../src/engine/solver/medal.ts';
import { medalTargets } from '../../../src/engine/solver/targets.ts';
import type { MazeTargets, RummyTargets } from '../../../src/engine/solver/types.ts';

test('targets below the crown round down to two figures', () => {
  expect(medalTargets(1236, 3812, 374_196)).toEqual({
    bronze: 740,
    silver: 3800,
    gold: 37_000,
    crown: 374_196,
  });
});

test('targets rise strictly, however lucky the simpler play is, and each line earns its medal', () => {
  const anyScore = fc.integer({ min: 320, max: 400_000 });
  fc.assert(
    fc.property(anyScore, anyScore, fc.oneof(fc.nat(3), fc.nat(400_000)), (unshifted, oneAhead, more) => {
      const { bronze, silver, gold, crown } = medalTargets(unshifted, oneAhead, oneAhead + more);
      expect(0 < bronze && bronze < silver && silver < gold && gold < crown).toBe(true);
      expect(silver).toBeLessThanOrEqual(oneAhead);
    }),
  );
});

const rummy: RummyTargets = {
  mode: 'rummy',
  bronze: 700,
  silver: 3000,
  gold: 5000,
  crown: 9876,
  silverLine: [],
  crownLine: [],
};
const maze: MazeTargets = {
  mode: 'maze',
  bronze: 13,
  silver: 7,
  gold: 4,
  crown: 3,
  par: 3,
  proven: false,
  crownLine: [],
};

test.each([
  [699, null],
  [700, 'bronze'],
  [4999, 'silver'],
  [9875, 'gold'],
  [9876, 'crown'],
  [12_000, 'crown'],
])('Rummy: %i points earn %s', (score, medal) =>
  expect(medalFor(rummy, { score, shifts: 40, over: 'played-out' })).toBe(medal),
);

test.each([
  [2, 'crown'],
  [3, 'crown'],
  [4, 'gold'],
  [7, 'silver'],
  [13, 'bronze'],
  [14, null],
])('Maze: a win in %i shifts earns %s', (shifts, medal) =>
  expect(medalFor(maze, { score: 0, shifts, over: 'won' })).toBe(medal),
);

test.each([null, 'ended'] as const)('a maze that is not won earns nothing: %s', (over) => {
  expect(medalFor(maze, { score: 600, shifts: 0, over })).toBeNull();
});
