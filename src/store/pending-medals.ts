import type { Mode } from '../engine/board/types.ts';
import type { Day } from '../games/types.ts';
import { transact } from './database.ts';
import { entriesUnder } from './ranges.ts';

/** Names a result whose medal has yet to be worked out. It is stored, so that it outlives the tab. */
export interface Claim {
  readonly mode: Mode;
  readonly id: Day;
}

const keyOf = ({ mode, id }: Claim): string => `owed/${mode}/${id}`;

// A failure here loses nothing: the medal is also worked out whenever its result is opened.

export const putClaim = ({ mode, id }: Claim): Promise<unknown> =>
  transact('readwrite', (store) => store.put({ mode, id }, keyOf({ mode, id }))).catch(() => undefined);

export const dropClaim = (claim: Claim): Promise<unknown> =>
  transact('readwrite', (store) => store.delete(keyOf(claim))).catch(() => undefined);

export async function listClaims(): Promise<Claim[]> {
  const entries = await transact('readonly', (store) => entriesUnder(store, 'owed')).catch(() => []);
  return entries.map(([, claim]) => claim as Claim);
}
