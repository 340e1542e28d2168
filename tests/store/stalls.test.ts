import { promisifyRequest } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { exportBackup } from '../../src/store/backup/export.ts';
import { storeUnsaved } from '../../src/store/catch-up.ts';
import { gaveWayCount } from '../../src/store/clash.ts';
import {
  isStalled,
  PATIENCE_MS,
  RETRY_MS,
  read,
  storageTrouble,
  transact,
} from '../../src/store/database.ts';
import { openSave } from '../../src/store/saves.ts';
import { changeSettings, loadSettings, settings } from '../../src/store/settings.ts';
import { fillDisk, plant, recordsUnder } from './fresh-store.ts';

const day = '2026-12-25';
const key = `daily/maze/${day}`;
const open = () => openSave({ game: 'maze', id: day, practice: false }, { moves: [] as string[] });
const after = (...moves: string[]) => ({ play: { moves } });

// Timers run only when a test says so, so whatever is awaited without that has not waited for one.
beforeEach(() => {
  gaveWayCount.value = 0;
  vi.useRealTimers();
  vi.useFakeTimers({
    toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
    now: new Date(2026, 11, 25, 12),
  });
});

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

async function answering() {
  while (isStalled.value) await nextTask();
}

/** As a suspended tab does. Answers a way to let go. */
async function holdStore() {
  const database = await promisifyRequest(indexedDB.open('shiftrummy'));
  const store = database.transaction('records', 'readwrite').objectStore('records');
  let isHeld = true;
  const hold = () => {
    if (isHeld) store.get('').onsuccess = hold;
  };
  hold();
  return () => {
    isHeld = false;
    return answering();
  };
}

/** Drops the connection, and leaves every request for another unanswered. Answers a way to mend that. */
async function silenceOpening() {
  await transact('readonly', (store) => store.transaction.db.close());
  const opening = vi.spyOn(indexedDB, 'open').mockReturnValue({} as IDBOpenDBRequest);
  return async () => {
    opening.mockRestore();
    await vi.advanceTimersByTimeAsync(RETRY_MS);
    await answering();
  };
}

async function afterOneWait<Answer>(pending: Promise<Answer>) {
  await nextTask();
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  return pending;
}

test.each([
  ['another tab holds the store', holdStore],
  ['opening is never answered', silenceOpening],
])('when %s, play waits once, and storage catches up', async (_, stall) => {
  const save = await open();
  await save.write(after('L1'));
  const mend = await stall();
  expect(await afterOneWait(save.write(after('L1', 'L2')))).toBe('unsaved');
  expect(await save.write(after('L1', 'L2', 'L3'))).toBe('unsaved');
  expect(storageTrouble.value).toBe(true);

  await mend();
  // The write that was given up on has had its turn, and did nothing with it.
  expect(await read(key)).toMatchObject({ revision: 1 });
  await storeUnsaved();
  expect(await read(key)).toMatchObject({ revision: 3, ...after('L1', 'L2', 'L3') });
  expect([storageTrouble.value, await recordsUnder('aside')]).toEqual([false, []]);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect([vi.getTimerCount(), isStalled.value]).toEqual([0, false]);
});

test.each([
  { inMemory: [], stands: ['L1', 'L2'], aside: [] },
  { inMemory: ['L1'], stands: ['L1', 'L2'], aside: [] },
  { inMemory: ['L1', 'L2', 'L3'], stands: ['L1', 'L2', 'L3'], aside: [] },
  { inMemory: ['R1', 'R2', 'R3'], stands: ['L1', 'L2'], aside: [after('R1', 'R2', 'R3')] },
])('a game opened unread and played to $inMemory leaves $stands', async ({ inMemory, stands, aside }) => {
  await (await open()).write(after('L1', 'L2'));
  const release = await holdStore();
  const save = await afterOneWait(open());
  await save.write(after(...inMemory));
  await release();
  await storeUnsaved();
  expect(save.current.play.moves).toEqual(stands);
  expect(await read(key)).toMatchObject(after(...stands));
  expect(await recordsUnder('aside')).toMatchObject(aside);
  expect([gaveWayCount.value, storageTrouble.value]).toEqual([aside.length, false]);
});

test('a backup holds both a game in memory and the different one that is stored', async () => {
  const save = await open();
  const full = fillDisk();
  await save.write(after('R1'));
  full.mockRestore();
  await plant(key, { ...save.current, revision: 5, ...after('L1') });
  const { saves, aside } = JSON.parse((await exportBackup()).text);
  expect([saves, aside]).toMatchObject([[after('L1')], [{ record: after('R1') }]]);
});

test('settings are read, and changes to them stored, once storage answers', async () => {
  await plant('settings', { theme: 'dark' });
  const release = await holdStore();
  await afterOneWait(loadSettings());
  changeSettings({ sound: false });
  await release();
  await storeUnsaved();
  expect(settings.value).toMatchObject({ theme: 'dark', sound: false });
  expect([await read('settings'), storageTrouble.value]).toEqual([{ theme: 'dark', sound: false }, false]);
});
