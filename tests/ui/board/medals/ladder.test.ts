import { expect, test } from 'vitest';
import { gapTo, medalAhead } from '../../../../src/ui/board/medals/ladder.ts';

const lines = { silverLine: [], crownLine: [] };
const rummy = { mode: 'rummy', bronze: 700, silver: 3800, gold: 36_000, crown: 350_123, ...lines } as const;
const maze = {
  mode: 'maze',
  par: 3,
  proven: true,
  bronze: 13,
  silver: 7,
  gold: 4,
  crown: 3,
  ...lines,
} as const;

test.each([
  [0, 'bronze', 700],
  [699, 'bronze', 1],
  [700, 'silver', 3100],
  [36_000, 'crown', 314_123],
  [350_124, 'crown', -1],
])('in Rummy a score of %i plays for %s', (score, medal, gap) => {
  const standing = { score, shifts: 0, over: null };
  const ahead = medalAhead(rummy, standing);
  expect([ahead, gapTo(ahead!, rummy, standing)]).toEqual([medal, gap]);
});

test.each([
  [3, 'crown', 0],
  [4, 'gold', 0],
  [5, 'silver', -2],
  [13, 'bronze', 0],
])('in a maze %i shifts play for %s', (shifts, medal, gap) => {
  const standing = { score: 0, shifts, over: null };
  const ahead = medalAhead(maze, standing);
  expect([ahead, gapTo(ahead!, maze, standing)]).toEqual([medal, gap]);
});

test('past the shifts that bronze allows there is no medal to play for', () => {
  expect(medalAhead(maze, { score: 0, shifts: 14, over: null })).toBeUndefined();
});
