import { expect, test, vi } from 'vitest';
import type { Grade } from '../../../src/engine/bots/types.ts';
import type { TableRecord } from '../../../src/engine/table/types.ts';
import { readResultIndex } from '../../../src/store/result-index.ts';
import { readResult } from '../../../src/store/results.ts';
import { gradeStoredResults, storeGrade, tableAward } from '../../../src/ui/games/table-award.ts';
import { search } from '../../../src/worker/search-client.ts';
import { plantAll } from '../../store/fresh-store.ts';
import { played } from '../../store/played.ts';

vi.mock('../../../src/worker/search-client.ts', async () => {
  const { gradeDailies } = await import('../../../src/worker/coach.ts');
  return {
    search: vi.fn(async (_module, _name, [records]: [TableRecord[]]) => gradeDailies(records, () => {})),
  };
});

const DAY = '2026-01-12';
const { records, record, result } = played('table', DAY);
const running = new AbortController().signal;

const withMoves = (day: string, moves: string[]) => ({ [`result/table/${day}`]: { ...result, day, moves } });

test('stored results get their medals once, and one that does not replay spoils no other', async () => {
  await plantAll({ ...records, ...withMoves('2026-01-13', ['R3']), ...withMoves('2026-01-14', ['x']) });
  await gradeStoredResults(running);
  expect(await readResult('table', DAY)).toEqual({ ...result, accuracy: 100, medal: 'crown' });
  const [, damaged, dropped] = (await readResultIndex()).table;
  expect(damaged).not.toHaveProperty('accuracy');
  expect(dropped).toHaveProperty('accuracy');
  expect(dropped).not.toHaveProperty('medal');

  vi.mocked(search).mockClear();
  await gradeStoredResults(running);
  expect(search).not.toHaveBeenCalled();
});

test('the newest results are judged first, and leaving the screen stops the rest', async () => {
  const days = Array.from({ length: 12 }, (_, place) => `2026-02-${10 + place}`);
  await plantAll(Object.assign({}, ...days.map((day) => withMoves(day, ['x']))));
  const leaving = new AbortController();
  const grade = vi.mocked(search).getMockImplementation()!;
  vi.mocked(search).mockImplementationOnce((...question) => {
    leaving.abort();
    return grade(...question);
  });
  await gradeStoredResults(leaving.signal);
  const isJudged = (await readResultIndex()).table.map(({ accuracy }) => accuracy !== undefined);
  expect(isJudged).toEqual([false, false, ...Array(10).fill(true)]);
});

test('a verdict replaces the medal of its own game only', async () => {
  const grade: Grade = { accuracy: 40, medal: null, forfeit: null };
  await plantAll({ [`result/table/${DAY}`]: { ...result, accuracy: 99, medal: 'gold' } });
  await storeGrade(DAY, ['x'], grade);
  expect(await readResult('table', DAY)).toMatchObject({ accuracy: 99, medal: 'gold' });
  await storeGrade(DAY, result.moves, grade);
  expect(await readResult('table', DAY)).toMatchObject({ accuracy: 40, medal: undefined });
});

test('a friend’s game is judged under its own rules, and only once', async () => {
  vi.mocked(search).mockClear();
  expect(await tableAward(record)).toEqual({ accuracy: 100, medal: 'crown' });
  expect(await tableAward({ ...record, club: true })).toEqual({});
  await tableAward(record);
  expect(search).toHaveBeenCalledTimes(2);
});
