import { describe, expect, test } from 'vitest';
import { chanceFrom, shuffled } from '../../../src/engine/cards/chance.ts';
import { DECK, idKind } from '../../../src/engine/cards/notation.ts';

describe('ids', () => {
  test.each(['2026-01-01', '2028-02-29', '2400-02-29', '9999-12-31'])('%s is a day', (id) => {
    expect(idKind(id)).toBe('daily');
  });

  test.each(['a', 'warm-up-2', 'x'.repeat(24)])('%s is a practice id', (id) => {
    expect(idKind(id)).toBe('practice');
  });

  test.each([
    '',
    '2025-12-31',
    '2026-02-29',
    '2100-02-29',
    '2026-13-01',
    '2026-04-31',
    '2026-1-1',
    '7up',
    '-a',
    'Abc',
    'a b',
    'a\n',
    'x'.repeat(25),
  ])('%j is no id', (id) => expect(idKind(id)).toBeNull());
});

describe('chance', () => {
  test('a shuffle keeps every card and follows from its seed', () => {
    const deck = shuffled(DECK, chanceFrom('one'));
    expect(deck.toSorted()).toEqual(DECK.toSorted());
    expect(shuffled(DECK, chanceFrom('one'))).toEqual(deck);
    expect(shuffled(DECK, chanceFrom('two'))).not.toEqual(deck);
  });

  test('neighbouring seeds give evenly spread first draws', () => {
    const counts = Array(10).fill(0);
    for (let seed = 0; seed < 10_000; seed++) counts[chanceFrom(`day-${seed}`)(10)]++;
    expect(Math.min(...counts)).toBeGreaterThan(900);
    expect(Math.max(...counts)).toBeLessThan(1100);
  });
});
