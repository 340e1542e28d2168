import type { Mode } from '../engine/board/types.ts';
import type { Day } from '../games/types.ts';
import { transact } from './database.ts';
import { entriesUnder } from './ranges.ts';

/** Names a result whose medal has yet to be worked out. It is stored, so that it outlives the tab. */
export interface PendingMedal {
  readonly mode: Mode;
  readonly id: Day;
}

const keyOf = ({ mode, id }: PendingMedal): string => `owed/${mode}/${id}`;

/** This tab's own, by key. A game finished while storage fails gets its medal once storage has caught up. */
const inThisTab = new Map<string, PendingMedal>();

// A failure here loses nothing: the medal is also worked out whenever its result is opened.

export async function addPendingMedal({ mode, id }: PendingMedal): Promise<void> {
  const pending = { mode, id };
  inThisTab.set(keyOf(pending), pending);
  await transact('readwrite', (store) => store.put(pending, keyOf(pending))).catch(() => undefined);
}

export async function removePendingMedal(pending: PendingMedal): Promise<void> {
  inThisTab.delete(keyOf(pending));
  await transact('readwrite', (store) => store.delete(keyOf(pending))).catch(() => undefined);
}

export async function listPendingMedals(): Promise<PendingMedal[]> {
  const stored = await transact('readonly', (store) => entriesUnder(store, 'owed')).catch(() => []);
  return [...new Map([...stored, ...inThisTab]).values()] as PendingMedal[];
}
