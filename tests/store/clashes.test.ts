import { expect, test } from 'vitest';
import { freshTablePlay } from '../../src/games/table-play.ts';
import { listAside } from '../../src/store/backup/aside.ts';
import { exportBackup } from '../../src/store/backup/export.ts';
import { EMPTY_REPORT } from '../../src/store/backup/merge.ts';
import { restore } from '../../src/store/backup/restore.ts';
import { keepChallenge, readChallenge } from '../../src/store/challenges.ts';
import { read } from '../../src/store/database.ts';
import { readResultIndex } from '../../src/store/result-index.ts';
import { readResult } from '../../src/store/results.ts';
import { openSave } from '../../src/store/saves.ts';
import { listUnfinished } from '../../src/store/unfinished.ts';
import { everything, fillDisk, plantAll, wipe } from './fresh-store.ts';
import { freshBoard, played } from './played.ts';
import { importText, referee } from './referee.ts';

const day = '2026-12-25';
const long = played('rummy', day);
const short = played('rummy', day, 2);
const gaveUp = played('maze', day, 1);
const maze = gaveUp.slot;

const mazeAfter = (...moves: string[]) => ({ ...freshBoard('maze', day), moves });
const playMaze = async (...moves: string[]) =>
  (await openSave(maze, mazeAfter())).write({ play: mazeAfter(...moves) });
const mazeMoves = async () => (await openSave(maze, mazeAfter())).current.play.moves;
const aside = () => listAside(referee);

/** The backup of another device, on which `play` was done. This one is left empty. */
async function elsewhere(play: () => Promise<unknown>) {
  await play();
  const { text } = await exportBackup();
  await wipe();
  return text;
}

async function expectRepeatToChangeNothing(text: string) {
  const before = await everything();
  expect(await importText(text)).toEqual(EMPTY_REPORT);
  expect(await everything()).toEqual(before);
}

test('where both devices played one day, both sides are kept and can be swapped to and fro', async () => {
  const text = await elsewhere(async () => {
    await plantAll({ ...long.records, [`result/rummy/${day}`]: { ...long.result, medal: 'silver' } });
    await playMaze('L2');
  });
  await plantAll(short.records);
  await playMaze('R5');
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, keptBeside: 2 });
  await expectRepeatToChangeNothing(text);
  expect(await readResult('rummy', day)).toEqual(short.result);
  expect((await aside()).map(({ why }) => why)).toEqual(['imported', 'imported']);

  for (const entry of await aside()) await restore(entry);
  expect((await readResultIndex()).rummy).toMatchObject([{ score: long.summary.score, medal: 'silver' }]);
  expect(await read(`daily/rummy/${day}`)).toMatchObject({ play: long.play });
  expect(await mazeMoves()).toEqual(['L2']);
  expect((await aside()).map(({ why }) => why)).toEqual(['swapped', 'swapped']);
  await expectRepeatToChangeNothing(text);

  for (const entry of await aside()) await restore(entry);
  expect(await readResult('rummy', day)).toEqual(short.result);
  expect(await mazeMoves()).toEqual(['R5']);
});

test.each([
  ['another game', ['R5']],
  ['the same game', gaveUp.play.moves.slice(0, -1)],
])('a maze given up in the file does not end %s in hand', async (_, moves) => {
  const text = await elsewhere(() => plantAll(gaveUp.records));
  await playMaze(...moves);
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, keptBeside: 1 });
  expect([await mazeMoves(), await readResult('maze', day)]).toEqual([moves, undefined]);
  await expectRepeatToChangeNothing(text);

  await restore((await aside())[0]!);
  expect((await readResultIndex()).maze).toHaveLength(1);
  await restore((await aside())[0]!);
  expect([await mazeMoves(), (await readResultIndex()).maze, await listUnfinished()]).toEqual([
    moves,
    [],
    [maze],
  ]);
});

test.each([
  ['other', short],
  ['the same', long],
])('a late result with %s moves is reported as replaced, and stays once restored', async (_, here) => {
  const text = await elsewhere(() => plantAll(long.records));
  const late = { begun: '2026-12-26' };
  await plantAll({
    [`daily/rummy/${day}`]: { ...Object(here.records[`daily/rummy/${day}`]), ...late },
    [`result/rummy/${day}`]: { ...here.result, ...late },
  });
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, replaced: 1 });
  expect(await read(`daily/rummy/${day}`)).toMatchObject({ begun: day, play: long.play });
  expect(await aside()).toMatchObject([{ why: 'replaced', game: { result: late } }]);
  await restore((await aside())[0]!);
  await expectRepeatToChangeNothing(text);
  expect(await readResult('rummy', day)).toMatchObject(late);
});

test('a game that is further on in the file is carried on, with the hints of both', async () => {
  const takeHint = async (position: string) =>
    (await openSave(maze, mazeAfter())).write({ hints: 1, hinted: [position] });
  const text = await elsewhere(() => playMaze('L2', 'Uc').then(() => takeHint('there')));
  await playMaze('L2');
  await takeHint('here');
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, advanced: 1 });
  expect(await read(`daily/maze/${day}`)).toMatchObject({ hints: 2, hinted: ['here', 'there'] });
  await expectRepeatToChangeNothing(text);
});

test('two matches without a move are told apart by their players', async () => {
  const slot = { game: 'table', id: 'family', practice: true } as const;
  const seat = async (...names: string[]) => {
    const play = { ...freshTablePlay(slot.id), seats: names.map((name) => ({ name, level: null })) };
    await (await openSave(slot, play)).write({ play });
  };
  const text = await elsewhere(() => seat('Asha', 'Ben'));
  await seat('Chen', 'Dina');
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, keptBeside: 1 });
});

test('both friends’ games on one deal are kept', async () => {
  const challengeOf = ({ record, summary }: typeof long) => ({ ...record, score: summary.score });
  const text = await elsewhere(() => keepChallenge(challengeOf(long)));
  await keepChallenge(challengeOf(short));
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, keptBeside: 1 });
  await restore((await aside())[0]!);
  expect(await readChallenge(long.slot)).toEqual(challengeOf(long));
  expect(await aside()).toMatchObject([{ game: { challenge: challengeOf(short) } }]);
  await expectRepeatToChangeNothing(text);
});

test('backups passed back and forth leave each game aside once', async () => {
  const first = await elsewhere(() => plantAll(long.records));
  const second = await elsewhere(() => plantAll(short.records).then(() => importText(first)));
  await plantAll(long.records);
  expect(await importText(second)).toEqual({ ...EMPTY_REPORT, keptBeside: 1 });
  expect(await aside()).toMatchObject([{ game: { result: short.result } }]);
});

test('two different records set aside under one key are both kept', async () => {
  const key = `aside/backup/daily/maze/${day}`;
  const text = await elsewhere(() => plantAll({ [key]: 'theirs' }));
  await plantAll({ [key]: 'ours' });
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, alreadyAside: 1 });
  await expectRepeatToChangeNothing(text);
  expect(await aside()).toHaveLength(2);
});

test('what the first release set aside is listed, and restored if it replays', async () => {
  const table = played('table', '2026-12-23');
  const save = { version: 1, revision: 1, begun: day, hints: 0 };
  await plantAll({
    [`aside/1766000000000/result/rummy/${day}`]: long.result,
    [`aside/1766000000003/daily/rummy/${day}`]: long.records[`daily/rummy/${day}`],
    'aside/1766000000004/result/table/2026-12-23': table.result,
    'aside/1766000000005/daily/maze/2026-12-24': {
      ...save,
      play: { ...freshBoard('maze', '2026-12-24'), moves: ['Z9'] },
    },
    'aside/1766000000006/practice/maze/lunch': {
      ...save,
      begun: '2025-06-01',
      play: { ...freshBoard('maze', 'lunch', true), moves: ['L2'] },
    },
    'aside/junk': null,
  });
  const entries = await aside();
  expect(entries.map(({ slot, why, game }) => [slot?.id, why, !!game])).toEqual([
    ['lunch', 'unreadable', true],
    [day, 'replaced', true],
    ['2026-12-24', 'unreadable', false],
    ['2026-12-23', 'replaced', true],
    [undefined, 'unreadable', false],
  ]);
  for (const entry of entries) await restore(entry);
  expect(await readResultIndex()).toMatchObject({ rummy: [{ day: 359 }], table: [{ day: 357 }] });
  expect(await read('daily/table/2026-12-23')).toMatchObject({ summary: table.summary });
  expect(await listUnfinished()).toMatchObject([{ id: 'lunch' }]);
  expect(await aside()).toHaveLength(2);
});

test('restoring changes nothing if it runs out of room, or is asked for twice', async () => {
  await importText(await elsewhere(() => playMaze('L2')).finally(() => playMaze('R5')));
  const [entry] = await aside();
  const before = await everything();
  const full = fillDisk('daily/');
  await expect(restore(entry!)).rejects.toThrow('Full');
  expect(await everything()).toEqual(before);
  full.mockRestore();
  await Promise.all([restore(entry!), restore(entry!)]);
  expect(await aside()).toMatchObject([{ game: { save: { play: { moves: ['R5'] } } } }]);
});
