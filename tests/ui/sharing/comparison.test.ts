import { expect, test } from 'vitest';
import { compare } from '../../../src/ui/sharing/comparison.ts';

const rummy = (score: number, { tight = false, meldScores = [score] } = {}) =>
  ({ game: 'rummy', score, shifts: 0, tight, meldScores, bestMeld: null }) as const;
const maze = (score: number, won: boolean) => ({ game: 'maze', score, shifts: 5, gates: 6, won }) as const;
const table = (score: number, outcome: 'won' | 'lost' | 'first-drop') =>
  ({ game: 'table', score, opponentScore: 0, turns: 0, outcome }) as const;

test.each([
  ['a higher score', rummy(900), rummy(800), 'ahead'],
  ['a lower score', rummy(700), rummy(800), 'behind'],
  ['the same score, both Tight', rummy(800, { tight: true }), rummy(800, { tight: true }), 'level'],
  ['ordinary against Tight', rummy(900), rummy(800, { tight: true }), 'otherRules'],
  ['Tight against ordinary', rummy(700, { tight: true }), rummy(800), 'otherRules'],
  ['unspent shifts alone', rummy(900, { meldScores: [] }), rummy(800), 'youStopped'],
  ['fewer points at the table', table(0, 'won'), table(45, 'lost'), 'ahead'],
  ['more points at the table', table(60, 'lost'), table(45, 'lost'), 'behind'],
  ['a first drop', table(20, 'first-drop'), table(45, 'lost'), 'youStopped'],
  ['a friend’s first drop', table(45, 'lost'), table(20, 'first-drop'), 'friendStopped'],
  ['a maze that the friend gave up', maze(550, true), maze(0, false), 'friendStopped'],
  ['a maze that both gave up', maze(0, false), maze(0, false), 'friendStopped'],
])('%s', (_, mine, friends, comparison) => {
  expect(compare(mine, friends)).toBe(comparison);
});
