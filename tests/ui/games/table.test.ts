import { expect, test } from 'vitest';
import type { BriefResult } from '../../../src/daily/result-index.ts';
import { table } from '../../../src/ui/games/table.tsx';

const brief = (score: number, more: Partial<BriefResult> = {}): BriefResult => ({
  day: 1,
  score,
  late: false,
  counts: true,
  won: score === 0,
  meld: 0,
  ...more,
});

test('Classic results that have not been judged read as they always did', () => {
  expect(table.briefText(brief(0))).toBe('Won');
  expect(Object.fromEntries(table.figures([brief(0), brief(10)]))).toEqual({
    'Best score': 0,
    'Typical score': 5,
    Won: 1,
  });
});

test('scores are kept apart by their rules, and a first drop has no say in the accuracy', () => {
  const results = [
    brief(0, { accuracy: 70 }),
    brief(60, { club: true, accuracy: 80 }),
    brief(20, { club: true, accuracy: 100, counts: false }),
  ];
  expect(table.briefText(results[1]!)).toBe('60 points · Club · 80%');
  expect(Object.fromEntries(table.figures(results))).toEqual({
    'Classic · Played': 1,
    'Classic · Won': 1,
    'Classic · Typical score': 0,
    'Club · Played': 2,
    'Club · Won': 0,
    'Club · Typical score': 40,
    'Typical accuracy (%)': 75,
  });
});
