import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOfNumber } from '../../src/daily/calendar.ts';
import { EMPTY_INDEX, withResults } from '../../src/daily/result-index.ts';
import { bestMeldDays, statisticsOf } from '../../src/daily/statistics.ts';
import { overallStreak, streakOf } from '../../src/daily/streaks.ts';
import type { Result } from '../../src/games/types.ts';
import { resultOn } from './results.ts';

const indexOf = (...results: Result[]) => withResults(EMPTY_INDEX, results);
const mazesOn = (...days: number[]) => indexOf(...days.map((day) => resultOn('maze', day)));

test('a streak grows by the day, lasts through the next, and ends with a missed one', () => {
  const index = mazesOn(1, 2, 3, 5, 6);
  expect([6, 7, 8].map((today) => overallStreak(index, today).current)).toEqual([2, 2, 0]);
  expect(overallStreak(index, 8).best).toBe(3);
});

test('any game keeps the overall streak, and each game has its own', () => {
  const index = indexOf(resultOn('rummy', 1), resultOn('maze', 2), resultOn('table', 3), resultOn('maze', 3));
  expect(overallStreak(index, 3)).toEqual({ current: 3, best: 3 });
  expect(streakOf(index.maze, 3)).toEqual({ current: 2, best: 2 });
  expect(streakOf(index.rummy, 3)).toEqual({ current: 0, best: 1 });
});

test.each([
  ['giving up', resultOn('maze', 2, { won: false }), 1],
  ['finishing without a bank', resultOn('rummy', 2, { meldScores: [], bestMeld: null }), 1],
  ['giving up a Mini', resultOn('mini', 2, { cleared: false }), 1],
  ['a Twist without a bank', resultOn('twist', 2, { meldScores: [] }), 1],
  ['a first drop', resultOn('table', 2, { outcome: 'first-drop' }), 1],
  ['a late result', resultOn('maze', 2, { begun: dayOfNumber(3) }), 1],
  ['a Mini cleared over par', resultOn('mini', 2), 3],
  ['a Twist with a bank', resultOn('twist', 2), 3],
  ['a middle drop', resultOn('table', 2, { outcome: 'middle-drop' }), 3],
  ['a lost deal', resultOn('table', 2, { outcome: 'lost' }), 3],
])('%s between two good days', (_, result, current) => {
  expect(overallStreak(withResults(mazesOn(1, 3), [result]), 3).current).toBe(current);
});

test('a flight west keeps the streak, and a clock once set years ahead makes none', () => {
  expect(overallStreak(mazesOn(4, 5, 6), 5).current).toBe(3);
  expect(overallStreak(mazesOn(900, 901), 5).current).toBe(0);
});

test('streaks agree with counting day by day, in whatever order results arrive', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { size: 'large', maxLength: 28 }), (days) => {
      const runs = [0];
      for (let day = 1; day <= 30; day++) runs.push(days.includes(day) ? runs[day - 1]! + 1 : 0);
      const index = days.reduce((sum, day) => withResults(sum, [resultOn('maze', day)]), EMPTY_INDEX);
      expect(overallStreak(index, 30)).toEqual({ current: runs[30] || runs[29], best: Math.max(...runs) });
    }),
  );
});

test('the best table score is the lowest, and one huge score does not move the typical one', () => {
  const scores = [600, 370_000, 800];
  const index = indexOf(
    ...scores.map((score, day) => resultOn('rummy', day + 1, { score, bestMeld: { tiles: [], score } })),
    resultOn('table', 1, { score: 40, outcome: 'lost' }),
    resultOn('table', 2),
  );
  expect(statisticsOf('rummy', index.rummy)).toMatchObject({ best: 370_000, typical: 800 });
  expect(statisticsOf('table', index.table)).toMatchObject({ won: 1, best: 0, typical: 20 });
  expect(bestMeldDays(index.rummy, 2)).toEqual([2, 3]);
});
