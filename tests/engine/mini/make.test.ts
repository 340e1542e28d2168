import { expect, test } from 'vitest';
import { formatBoard } from '../../../src/engine/board/text.ts';
import { makePuzzle } from '../../../src/engine/mini/make.ts';
import { MINI_KINDS, miniKindOf } from '../../../src/engine/mini/notation.ts';
import { shortestClearing } from '../../../src/engine/mini/solve.ts';
import { firstDays } from '../../bench/measure.ts';
import { shiftsToClear } from './support.ts';

test('a year of puzzles never changes', async () => {
  const lines = [...firstDays(365), 'sun', 'tue-2', 'practice'].map((id) => {
    const { rules, board } = makePuzzle(id).start;
    return `${id} ${formatBoard(rules.shape, board)}\n`;
  });
  await expect(lines.join('')).toMatchFileSnapshot('samples/puzzles.txt');
}, 120_000);

test.each(firstDays(21))('%s is what its day of the week asks for', (id) => {
  const { columns, rows, par, earlyBank } = miniKindOf(id)!;
  const { start, line, ...puzzle } = makePuzzle(id);
  expect(start.rules.shape).toMatchObject({ columns, rows });
  expect(start.board.locked).not.toContain(true);
  expect([puzzle.par, shiftsToClear(start, line)]).toEqual([par, par]);
  expect(shortestClearing(start)).toMatchObject({ shifts: par });
  if (earlyBank !== 'either') {
    const late = shortestClearing(start, { earlyBanks: false, mostShifts: par });
    expect(late.kind).toBe(earlyBank === 'needed' ? 'impossible' : 'cleared');
  }
  const tiles = start.board.tiles.filter((tile) => tile !== null);
  expect(tiles).toHaveLength(columns * rows);
  for (const tile of tiles) expect(tiles.filter((other) => other === tile).length).toBeLessThanOrEqual(2);
});

test('a date gives the kind of its day of the week', () => {
  const dates = [...firstDays(1500), '2100-02-28', '2100-03-01', '2400-02-29', '9999-12-31'];
  const weekday = new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: 'UTC' });
  expect(dates.map((date) => miniKindOf(date)?.day)).toEqual(
    dates.map((date) => weekday.format(new Date(date)).toLowerCase()),
  );
});

test('a practice id names its kind, or picks one by its seed', () => {
  for (const kind of MINI_KINDS) {
    expect([kind.day, `${kind.day}-`, `${kind.day}-a-1`].map(miniKindOf)).toEqual([kind, kind, kind]);
  }
  const picked = Array.from({ length: 60 }, (_, index) => miniKindOf(`monday${index}`));
  expect(new Set(picked)).toEqual(new Set(MINI_KINDS));
  expect(['course-1', 'course-48', '2025-12-31', 'Mon'].map(miniKindOf)).toEqual([null, null, null, null]);
  expect(miniKindOf('course-49')).not.toBeNull();
});
