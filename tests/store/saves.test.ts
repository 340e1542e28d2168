import { computed } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import type { AnyPlay, Summary } from '../../src/games/types.ts';
import { read, setAsideCount, storageTrouble } from '../../src/store/database.ts';
import { awardMedal, readResult } from '../../src/store/results.ts';
import { type OpenSave, openSave } from '../../src/store/saves.ts';
import { fillDisk, plant, recordsUnder, wipe } from './fresh-store.ts';

const day = '2026-12-25';
const key = `daily/maze/${day}`;
const open = (practice = false) => openSave({ game: 'maze', id: day, practice }, { moves: [] as string[] });
const after = (...moves: string[]) => ({ play: { moves } });
const won = (score: number): Summary => ({ game: 'maze', score, shifts: 2, gates: 6, won: true });

test('nothing is stored until the first write, and then every write is', async () => {
  const save = await open();
  expect(await read(key)).toBeUndefined();
  expect(await Promise.all([save.write(after('L1')), save.write({ hints: 1 })])).toEqual(['saved', 'saved']);
  expect((await open()).current).toMatchObject({
    version: 1,
    revision: 2,
    begun: day,
    hints: 1,
    ...after('L1'),
  });
});

test('a stale write is refused with those queued behind it, and the tab catches up', async () => {
  const [first, second] = [await open(), await open()];
  await first.write(after('L1'));
  const outcomes = await Promise.all([second.write(after('R2')), second.write(after('R2', 'R3'))]);
  expect(outcomes).toEqual(['stale', 'stale']);
  expect(second.current.play.moves).toEqual(['L1']);
  expect(await second.write(after('L1', 'Ua'))).toBe('saved');
  expect([await first.refresh(), await first.refresh()]).toEqual([true, false]);
  expect(first.current.play.moves).toEqual(['L1', 'Ua']);
});

test('a game finished after midnight is filed under its deal, as begun on its day', async () => {
  const save = await open();
  await save.write(after('L1'));
  vi.setSystemTime(new Date(2026, 11, 26, 0, 5));
  await save.write(after('L1', 'L2'), won(570));
  expect(await readResult('maze', day)).toMatchObject({ begun: day, score: 570, moves: ['L1', 'L2'] });
  expect(await readResult('maze', '2026-12-26')).toBeUndefined();
});

test('a game opened before midnight and first moved just after it is begun on its day', async () => {
  vi.setSystemTime(new Date(2026, 11, 25, 23, 58));
  const save = await open();
  vi.setSystemTime(new Date(2026, 11, 26, 0, 0, 20));
  await save.refresh();
  await save.write(after('L1'), won(570));
  expect(await readResult('maze', day)).toMatchObject({ begun: day });
});

test.each([
  ['opened again', () => open()],
  ['left open', async (save: OpenSave<{ moves: string[] }>) => save],
])('a game changed without a move, %s and played days later, is late', async (_, comeBackTo) => {
  const first = await open();
  await first.write({ ...after(), hints: 1 });
  vi.setSystemTime(new Date(2026, 11, 28, 12));
  await (await comeBackTo(first)).write(after('L1'), won(570));
  expect(await readResult('maze', day)).toMatchObject({ begun: '2026-12-28' });
});

test('a Mini taken back to its deal on a later day is still begun on its own', async () => {
  const slot = { game: 'mini', id: day, practice: false } as const;
  const openMini = () => openSave<AnyPlay>(slot, { moves: [], undone: [] });
  await (await openMini()).write({ play: { moves: ['L1'], undone: [] } });
  vi.setSystemTime(new Date(2026, 11, 26, 9));
  await (await openMini()).write({ play: { moves: [], undone: ['L1'] } });
  const save = await openMini();
  await save.write({ play: { moves: ['R1'], undone: [] } });
  expect(save.current.begun).toBe(day);
});

test('a game left open is known to be late on the player’s return, before any move', async () => {
  const save = await open();
  const begun = computed(() => save.begun);
  expect(begun.value).toBe(day);
  vi.setSystemTime(new Date(2026, 11, 26, 9));
  await save.refresh();
  expect(begun.value).toBe('2026-12-26');
});

test('practice is kept on a device whose clock is set before the first day', async () => {
  vi.setSystemTime(new Date(2025, 5, 1));
  await (await open(true)).write(after('L1'));
  expect((await open(true)).current.play.moves).toEqual(['L1']);
});

test('only the first finish is the result, and practice leaves none', async () => {
  await (await open(true)).write(after('L1'), won(600));
  expect(await readResult('maze', day)).toBeUndefined();
  const save = await open();
  await save.write(after('L1'), won(300));
  await awardMedal('maze', day, { medal: 'silver', par: 4 });
  await save.write(after('L2'), won(570));
  expect(await readResult('maze', day)).toMatchObject({ score: 300, medal: 'silver', par: 4 });
});

test('the last move and its result are stored together or not at all', async () => {
  const save = await open();
  const full = fillDisk('result/');
  expect(await save.write(after('L1'), won(570))).toBe('unsaved');
  expect(await read(key)).toBeUndefined();
  full.mockRestore();
  await save.refresh();
  expect(await readResult('maze', day)).toMatchObject({ score: 570 });
});

test('a lost connection is reopened, and no move is lost', async () => {
  const save = await open();
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  await save.write(after('L1'));
  (transactions.mock.contexts[0] as IDBDatabase).close();
  expect(await save.write(after('L1', 'L2'))).toBe('saved');
  expect(storageTrouble.value).toBe(false);
});

test('with storage full play goes on under a warning, and a later write saves everything', async () => {
  const full = fillDisk();
  expect(await (await open()).write(after('L1'))).toBe('unsaved');
  expect(storageTrouble.value).toBe(true);
  const reopened = await open();
  expect(reopened.current.play.moves).toEqual(['L1']);
  full.mockRestore();
  expect(await reopened.write({ hints: 1 })).toBe('saved');
  expect(await read(key)).toMatchObject({ hints: 1, ...after('L1') });
  expect(storageTrouble.value).toBe(false);
});

test('a game survives storage being wiped under it', async () => {
  const save = await open();
  await save.write(after('L1'));
  await wipe();
  expect(await save.write(after('L1', 'L2'))).toBe('saved');
});

test.each([null, 'text', { version: 1 }, { version: 2, revision: 1 }])('%j is set aside', async (record) => {
  await plant(key, record);
  expect((await open()).current.revision).toBe(0);
  expect(await recordsUnder('aside')).toEqual([record]);
  expect(setAsideCount.value).toBe(1);
});

test('a record that cannot be replayed is set aside, even if storage is full at first', async () => {
  await (await open()).write(after('nonsense'));
  const save = await open();
  const full = fillDisk();
  await save.setAside();
  expect(save.current.play.moves).toEqual([]);
  full.mockRestore();
  expect(await save.write(after('L1'))).toBe('saved');
  expect(await recordsUnder('aside')).toMatchObject([after('nonsense')]);
});
