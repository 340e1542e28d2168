import { expect, test } from 'vitest';
import {
  gapTo,
  medalAhead,
  medalPassed,
  scoreIfFinished,
  shareOfTheWay,
} from '../../../../src/ui/board/medals/ladder.ts';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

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

test.each([
  [699, 700, 'bronze'],
  [700, 3799, undefined],
  [320, 40_000, 'gold'],
  [350_123, 360_000, undefined],
])('going from %i to %i passes %s', (from, to, medal) => expect(medalPassed(rummy, from, to)).toBe(medal));

test.each([
  [350, 0.5],
  [700, 0],
  [2250, 0.5],
  [400_000, 1],
])('at %i the bar is %d full', (score, share) => expect(shareOfTheWay(rummy, score)(score)).toBe(share));

test('a medal that rests on unspent shifts leaves the banked part of the next stretch empty', () => {
  expect(shareOfTheWay(rummy, 800)(480)).toBe(0);
});

test('unspent shifts count towards a medal once, before the finish and after it', () => {
  const after = (...moves: string[]) => open({ ...freshBoard('twist', 'thrift'), moves }).view;
  expect([after(), after('R3'), after('R3', 'end')].map(scoreIfFinished)).toEqual([2000, 1900, 1900]);
});
