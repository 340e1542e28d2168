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

// A failure here loses nothing: the medal is also worked out whenever its result is opened.

export const addPendingMedal = ({ mode, id }: PendingMedal): Promise<unknown> =>
  transact('readwrite', (store) => store.put({ mode, id }, keyOf({ mode, id }))).catch(() => undefined);

export const removePendingMedal = (pending: PendingMedal): Promise<unknown> =>
  transact('readwrite', (store) => store.delete(keyOf(pending))).catch(() => undefined);

export async function listPendingMedals(): Promise<PendingMedal[]> {
  const entries = await transact('readonly', (store) => entriesUnder(store, 'owed')).catch(() => []);
  return entries.map(([, pending]) => pending as PendingMedal);
}
