import { expect, test, vi } from 'vitest';
import { overallStreak } from '../../src/daily/streaks.ts';
import { freshTablePlay } from '../../src/games/table-play.ts';
import { repairTablePlay } from '../../src/games/table-schema.ts';
import { exportBackup } from '../../src/store/backup/export.ts';
import { EMPTY_REPORT } from '../../src/store/backup/merge.ts';
import { keepChallenge, readChallenge } from '../../src/store/challenges.ts';
import { read } from '../../src/store/database.ts';
import { readResultIndex } from '../../src/store/result-index.ts';
import { awardMedal, readResult } from '../../src/store/results.ts';
import { openSave, unsavedGames } from '../../src/store/saves.ts';
import { changeSettings, loadSettings, settings } from '../../src/store/settings.ts';
import { listUnfinished } from '../../src/store/unfinished.ts';
import { everything, fillDisk, plantAll, recordsUnder, wipe } from './fresh-store.ts';
import { freshBoard, played } from './played.ts';
import { importText, workerCall } from './referee.ts';

const streak = async () => overallStreak(await readResultIndex(), 359).current;

const rummy = played('rummy', '2026-12-23');
const table = played('table', '2026-12-24');
const maze = { game: 'maze', id: '2026-12-25', practice: false } as const;
const mazeAfter = (...moves: string[]) => ({ ...freshBoard('maze', maze.id), moves });
const openMaze = () => openSave(maze, mazeAfter());

/** Exports a small history, and leaves the store empty. */
async function backupFromElsewhere() {
  await loadSettings();
  await plantAll({ ...rummy.records, ...table.records });
  await awardMedal('rummy', '2026-12-23', { medal: 'silver' });
  await (await openMaze()).write({ play: mazeAfter('L2', 'Uc'), hints: 1, hinted: ['a'] });
  await keepChallenge({ ...rummy.record, score: rummy.summary.score });
  changeSettings({ theme: 'dark' });
  const { text } = await exportBackup();
  await wipe();
  await loadSettings();
  return text;
}

test('a backup restores everything, and importing it again changes nothing', async () => {
  const text = await backupFromElsewhere();
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, results: 2, unfinished: 1, others: 1 });
  expect(await streak()).toBe(2);
  expect(await readResult('rummy', '2026-12-23')).toEqual({ ...rummy.result, medal: 'silver' });
  expect(await read('daily/table/2026-12-24')).toMatchObject({ play: table.play, summary: table.summary });
  expect((await openMaze()).current).toMatchObject({ hints: 1, hinted: ['a'], play: mazeAfter('L2', 'Uc') });
  expect(await listUnfinished()).toEqual([maze]);
  expect(await readChallenge(rummy.slot)).toMatchObject({ score: rummy.summary.score });
  expect(settings.value.theme).toBe('dark');

  const before = await everything();
  expect(await importText(text)).toEqual(EMPTY_REPORT);
  expect(await everything()).toEqual(before);
});

test('importing joins two histories into one streak, and keeps the choices made here', async () => {
  const text = await backupFromElsewhere();
  await plantAll({ ...played('rummy', '2026-12-25').records, settings: { theme: 'light' } });
  await importText(text);
  expect(await streak()).toBe(3);
  expect(settings.value.theme).toBe('light');
});

test.each([
  ['on its day stays', '2026-12-23', false],
  ['late gives way', '2026-12-25', true],
])('a result played here %s, and the other is kept aside', async (_, begun, givesWay) => {
  const text = await backupFromElsewhere();
  const here = played('rummy', '2026-12-23', 2);
  await plantAll({ ...here.records, 'result/rummy/2026-12-23': { ...here.result, begun } });
  await importText(text);
  const { play } = givesWay ? rummy : here;
  expect(await readResult('rummy', '2026-12-23')).toMatchObject({ moves: play.moves });
  expect(await read('daily/rummy/2026-12-23')).toMatchObject({ play });
  expect(await recordsUnder('aside')).toHaveLength(2);
});

test.each([
  [['L2'], ['L2', 'Uc']],
  [['R5'], ['R5']],
  [
    ['L2', 'Uc', 'R5'],
    ['L2', 'Uc', 'R5'],
  ],
])('an unfinished game at %j is at %j after importing, in an open tab too', async (before, after) => {
  const text = await backupFromElsewhere();
  const save = await openMaze();
  await save.write({ play: mazeAfter(...before) });
  await importText(text);
  await save.refresh();
  expect(save.current.play.moves).toEqual(after);
});

const reversed = (_: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', (text: string) => `\ufeff${text}`],
  ['tabs and CRLF', (text: string) => JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')],
  ['its keys reordered', (text: string) => JSON.stringify(JSON.parse(text), reversed, 4)],
])('the file saved with %s imports the same', async (_, resave) => {
  const text = await backupFromElsewhere();
  await importText(text);
  const clean = await everything();
  await wipe();
  await importText(resave(text));
  expect(await everything()).toEqual(clean);
});

const unsealed = (text: string) => text.replace(/"checksum":"\w+",/, '');
const rummyScore = `"score":${rummy.summary.score}`;

test.each([
  ['not-json', '', (text: string) => text.slice(0, -20)],
  ['not-json', '', () => ''],
  ['not-a-backup', '', () => 'null'],
  ['not-a-backup', '', () => '{"name":"something else"}'],
  ['newer', '', (text: string) => text.replace('"version":1', '"version":3')],
  ['too-large', '', (text: string) => text.padEnd(50_000_001)],
  ['altered', '', (text: string) => text.replace('"Uc"', '"Ud"')],
  ['bad-field', 'results.0.day', (text: string) => text.replace('"day":"2026-12-23"', '"day":"2026-02-30"')],
  [
    'bad-game',
    'result/rummy/2026-12-23',
    (text: string) => unsealed(text).replace(rummyScore, '"score":99999'),
  ],
  ['bad-game', 'daily/maze/2026-12-25', (text: string) => unsealed(text).replace('"Uc"', '"<img>"')],
  ['bad-game', 'daily/table/2026-12-24', (text: string) => unsealed(text).replace('"medium"', '7')],
  ['bad-game', 'daily/table/2026-12-24', (text: string) => unsealed(text).replace('deals-1', 'deals-2')],
])('a file is refused as %s %s, and changes nothing', async (fault, message, damage) => {
  const text = await backupFromElsewhere();
  await expect(importText(damage(text))).rejects.toMatchObject({ fault, message });
  expect(await everything()).toEqual([]);
});

test('an import that runs out of room changes nothing', async () => {
  const text = await backupFromElsewhere();
  fillDisk('challenge/');
  await expect(importText(text)).rejects.toThrow('Full');
  expect(await everything()).toEqual([]);
});

test('unreadable records travel in a backup without spoiling it', async () => {
  await (await openMaze()).write({ play: mazeAfter('nonsense') });
  await plantAll({
    ...rummy.records,
    'result/maze/2026-01-01': { score: 1n },
    'daily/rummy/2026-01-01': 'junk',
  });
  const { text } = await exportBackup();
  await wipe();
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, results: 1, alreadyAside: 3 });
  expect(await importText(text)).toEqual(EMPTY_REPORT);
  expect(await recordsUnder('aside')).toHaveLength(3);
});

test('a game that storage could not take is exported from memory, as a partial backup', async () => {
  const save = await openSave(rummy.slot, freshBoard('rummy', rummy.slot.id));
  const broken = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(() => {
    throw new DOMException('Broken', 'UnknownError');
  });
  await expect(exportBackup()).rejects.toThrow('Broken');
  await save.write({ play: rummy.play }, rummy.summary);
  const { text, isPartial } = await exportBackup();
  broken.mockRestore();
  expect([isPartial, (await exportBackup()).isPartial]).toEqual([true, false]);
  unsavedGames.clear();
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, results: 1, unfinished: 0 });
});

test('a worker that fails stops the import, and no game is blamed for it', async () => {
  const text = await backupFromElsewhere();
  workerCall.mockRejectedValueOnce(new Error('The engine did not answer.'));
  await expect(importText(text)).rejects.toThrow('The engine did not answer.');
  expect(await everything()).toEqual([]);
});

test('a name that is too long is shortened, and every seat keeps its player', async () => {
  const slot = { game: 'table', id: 'family', practice: true } as const;
  const people = (...names: string[]) => names.map((name) => ({ name, level: null }));
  const play = { ...freshTablePlay(slot.id), seats: people('Lakshminarayanan K', 'Muhammad Waseem😀') };
  await (await openSave(slot, play)).write({ play });
  const { text } = await exportBackup();
  await wipe();
  expect(await importText(text)).toEqual({ ...EMPTY_REPORT, unfinished: 1, shortened: 1 });
  const shortened = people('Lakshminarayanan', 'Muhammad Waseem');
  expect((await openSave(slot, freshTablePlay(slot.id))).current.play.seats).toEqual(shortened);
  expect(repairTablePlay(play).seats).toEqual(shortened);
});
