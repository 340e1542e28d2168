import * as v from 'valibot';
import { dayNumber } from '../daily/calendar.ts';
import { EMPTY_INDEX, type ResultIndex, withResults } from '../daily/result-index.ts';
import { ResultSchema } from '../games/registry.ts';
import { GAME_NAMES, type Result, type Slot } from '../games/types.ts';
import { hasUnsavedPlay } from './catch-up.ts';
import { get, putAside, storageTrouble, transact } from './database.ts';
import { entriesUnder, under } from './ranges.ts';
import { resultKey } from './results.ts';
import { unsavedResults } from './saves.ts';

const INDEX_KEY = 'ledger';

/** Where results that the index lacks are noted, by this release and by the first. */
const NOTE_FOLDERS = ['unindexed', 'unlisted'];

/**
 * A light check, because ten years are 18,000 results. An index that fails it is only written again, as is one
 * from a release that had fewer games.
 */
function isResultIndex(record: unknown): record is ResultIndex {
  return GAME_NAMES.every((game) => {
    const briefs = (record as Partial<ResultIndex> | null | undefined)?.[game];
    return Array.isArray(briefs) && briefs.every((brief) => Number.isInteger(brief?.day + brief?.score));
  });
}

export const isResultAt = (key: string, record: unknown): record is Result =>
  v.is(ResultSchema, record) && key === resultKey(record.game, record.day);

/** Deletes a day's result, and takes it out of the index. */
export async function removeResult(store: IDBObjectStore, { game, id }: Slot): Promise<void> {
  store.delete(resultKey(game, id));
  const index = await get(store, INDEX_KEY);
  if (!isResultIndex(index)) return;
  store.put({ ...index, [game]: index[game].filter(({ day }) => day !== dayNumber(id)) }, INDEX_KEY);
}

async function notedResults(store: IDBObjectStore) {
  const notes = await Promise.all(NOTE_FOLDERS.map((folder) => entriesUnder(store, folder)));
  const keys = new Set(notes.flat().map(([note]) => note.slice(note.indexOf('/') + 1)));
  return Promise.all([...keys].map(async (key) => [key, await get(store, key)] as const));
}

async function bringUpToDate(store: IDBObjectStore) {
  const kept = await get(store, INDEX_KEY);
  const base = isResultIndex(kept) ? kept : undefined;
  const entries = await (base ? notedResults(store) : entriesUnder(store, 'result'));
  if (base && entries.length === 0) return base;

  const writable = store.transaction.mode === 'readwrite';
  const results: Result[] = [];
  for (const [key, record] of entries) {
    if (isResultAt(key, record)) results.push(record);
    else if (writable && record !== undefined) putAside(store, key, record);
  }
  const index = withResults(base ?? EMPTY_INDEX, results);
  if (writable) {
    store.put(index, INDEX_KEY);
    for (const folder of NOTE_FOLDERS) store.delete(under(folder));
  }
  return index;
}

/** Every result in brief, from one record, which is made again from the results if it is missing or damaged. */
export async function readResultIndex(): Promise<ResultIndex> {
  const stored = await transact('readwrite', bringUpToDate)
    // A full disk can still be read.
    .catch(() => transact('readonly', bringUpToDate))
    .catch(() => undefined);
  storageTrouble.value = !stored || hasUnsavedPlay();
  return withResults(stored ?? EMPTY_INDEX, unsavedResults());
}
