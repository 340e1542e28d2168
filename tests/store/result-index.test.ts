import { expect, test } from 'vitest';
import { COURSE_IDS } from '../../src/engine/mini/notation.ts';
import { recordCourseClearing } from '../../src/store/course.ts';
import { storageTrouble, transact } from '../../src/store/database.ts';
import { readResultIndex } from '../../src/store/result-index.ts';
import { awardMedal, putResult } from '../../src/store/results.ts';
import { openSave } from '../../src/store/saves.ts';
import { listUnfinished } from '../../src/store/unfinished.ts';
import { resultOn } from '../daily/results.ts';
import { fillDisk, plant, recordsUnder } from './fresh-store.ts';

const finish = (day: number) => transact('readwrite', (store) => putResult(store, resultOn('maze', day)));
const mazeDays = async () => (await readResultIndex()).maze.map((line) => line.day);
const won = { game: 'maze', score: 570, shifts: 2, gates: 6, won: true } as const;

test('the index takes in new results and medals', async () => {
  await finish(3);
  expect(await mazeDays()).toEqual([3]);
  await finish(1);
  await awardMedal('maze', '2026-01-03', { medal: 'gold' });
  expect((await readResultIndex()).maze).toMatchObject([{ day: 1 }, { day: 3, medal: 'gold' }]);
  expect(await recordsUnder('unindexed')).toEqual([]);
});

test('the index follows the first release’s notes, and leaves none there for that release to follow', async () => {
  await finish(1);
  expect(await recordsUnder('unlisted')).toEqual([]);
  expect(await mazeDays()).toEqual([1]);
  await plant('result/maze/2026-01-02', resultOn('maze', 2));
  await plant('unlisted/result/maze/2026-01-02', 'result/maze/2026-01-02');
  expect(await mazeDays()).toEqual([1, 2]);
  expect(await recordsUnder('unlisted')).toEqual([]);
});

test.each([undefined, 'text', { rummy: [], maze: [null], table: [] }])(
  'an index of %j is made again',
  async (damage) => {
    await finish(1);
    await finish(2);
    const before = await readResultIndex();
    await plant('ledger', damage);
    expect(await readResultIndex()).toEqual(before);
  },
);

test('an unreadable result is set aside, and the rest still count', async () => {
  const damaged = resultOn('maze', 2, { score: 'lots' });
  await finish(1);
  await plant('result/maze/2026-01-02', damaged);
  expect(await mazeDays()).toEqual([1]);
  expect(await recordsUnder('aside')).toEqual([damaged]);
});

test('with the disk full the index still shows every result, stored or not', async () => {
  await finish(1);
  fillDisk();
  const save = await openSave({ game: 'maze', id: '2026-01-02', practice: false }, { moves: ['L1'] });
  await save.write({}, won);
  expect(await mazeDays()).toEqual([1, 2]);
});

test('a game is unfinished from its first move to its end, and again if practice undoes the end', async () => {
  const slot = { game: 'maze', id: 'lunch', practice: true } as const;
  const save = await openSave(slot, { moves: [] as string[] });
  await save.write({ hints: 1 });
  expect(await listUnfinished()).toEqual([]);
  await save.write({ play: { moves: ['L1'] } });
  expect(await listUnfinished()).toEqual([slot]);
  await save.write({ play: { moves: ['L1', 'end'] } }, won);
  expect(await listUnfinished()).toEqual([]);
  await save.write({ play: { moves: ['L1'] } });
  expect(await listUnfinished()).toEqual([slot]);
});

test('a read warns of a course clearing that storage refused, and not of one on its way there', async () => {
  const [first = '', second = ''] = COURSE_IDS;
  const reading = readResultIndex();
  await Promise.all([reading, recordCourseClearing(first, [], 'gold')]);
  expect(storageTrouble.value).toBe(false);

  fillDisk();
  await recordCourseClearing(second, [], 'gold');
  await readResultIndex();
  expect(storageTrouble.value).toBe(true);
});
