import 'fake-indexeddb/auto';
import { promisifyRequest } from 'idb-keyval';
import { afterEach, beforeEach, vi } from 'vitest';
import { unsavedClearings } from '../../src/store/course.ts';
import { setAsideCount, storageTrouble, transact } from '../../src/store/database.ts';
import { entriesUnder } from '../../src/store/ranges.ts';
import { unsavedGames } from '../../src/store/saves.ts';

export const wipe = () => transact('readwrite', (store) => store.clear());

beforeEach(async () => {
  await wipe();
  unsavedGames.clear();
  unsavedClearings.clear();
  storageTrouble.value = false;
  setAsideCount.value = 0;
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 25, 12) });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

export const plant = (key: string, record: unknown) =>
  transact('readwrite', (store) => store.put(record, key));

export const recordsUnder = async (folder: string) =>
  (await transact('readonly', (store) => entriesUnder(store, folder))).map(([, record]) => record);

/** Fails every write whose key starts with `prefix`, as a full disk would, until the spy is restored. */
export function fillDisk(prefix = '') {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (
    this: IDBObjectStore,
    record,
    key,
  ) {
    if (String(key).startsWith(prefix)) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, record, key);
  });
}

export const plantAll = (records: object) =>
  Promise.all(Object.entries(records).map(([key, record]) => plant(key, record)));

export const everything = () => transact('readonly', (store) => promisifyRequest(store.getAll()));
