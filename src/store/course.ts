import * as v from 'valibot';
import { type Clearing, ClearingSchema, type CourseProgress, isBetterClearing } from '../games/course.ts';
import type { Medal } from '../games/types.ts';
import { get, putAside, storageTrouble, transact } from './database.ts';
import { entriesUnder } from './ranges.ts';

/** In three parts, as the key of every record that can be set aside is. */
export const clearingKey = (id: string): string => `course/mini/${id}`;

/** Clearings that storage does not hold yet, by id. They count as progress, and go into backups. */
export const unsavedClearings = new Map<string, Clearing>();

/** Those that storage would not take. The others are only on their way, which is nothing to warn of. */
const refusedClearings = new WeakSet<Clearing>();

export const hasRefusedClearing = (): boolean =>
  [...unsavedClearings.values()].some((clearing) => refusedClearings.has(clearing));

export const isClearingAt = (key: string, record: unknown): record is Clearing =>
  v.is(ClearingSchema, record) && key === clearingKey(record.id);

/** Stores a clearing unless one as good is there, and answers whether it did. */
export async function putBetterClearing(store: IDBObjectStore, clearing: Clearing): Promise<boolean> {
  const key = clearingKey(clearing.id);
  const stored = await get(store, key);
  if (isClearingAt(key, stored)) {
    if (!isBetterClearing(clearing, stored)) return false;
  } else if (stored !== undefined) {
    putAside(store, key, stored);
  }
  store.put(clearing, key);
  return true;
}

/** Whatever storage will not take stays in memory, for the next try. */
export async function storeUnsavedClearings(): Promise<void> {
  for (const clearing of [...unsavedClearings.values()]) {
    try {
      await transact('readwrite', (store) => putBetterClearing(store, clearing));
      if (unsavedClearings.get(clearing.id) === clearing) unsavedClearings.delete(clearing.id);
    } catch {
      refusedClearings.add(clearing);
      storageTrouble.value = true;
    }
  }
}

/** Counts at once, and never fails. A puzzle keeps its best medal however it is played again. */
export function recordCourseClearing(id: string, moves: readonly string[], medal: Medal): Promise<void> {
  const clearing: Clearing = { version: 1, id, moves: [...moves], medal };
  if (isBetterClearing(clearing, unsavedClearings.get(id))) unsavedClearings.set(id, clearing);
  return storeUnsavedClearings();
}

export async function readCourse(): Promise<CourseProgress> {
  // Taken first, or one that is stored during the read could be in neither place.
  const best = new Map(unsavedClearings);
  const stored = await transact('readonly', (store) => entriesUnder(store, 'course')).catch(() => []);
  for (const [key, record] of stored) {
    if (isClearingAt(key, record) && isBetterClearing(record, best.get(record.id)))
      best.set(record.id, record);
  }
  return Object.fromEntries([...best].map(([id, { medal }]) => [id, medal]));
}
