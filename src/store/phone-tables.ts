import * as v from 'valibot';
import { CountSchema } from '../games/schemas.ts';
import type { Slot } from '../games/types.ts';
import { get, hasSaved, read, transact } from './database.ts';
import { entriesUnder } from './ranges.ts';
import { putSave, type Save } from './saves.ts';
import { removalCount } from './unfinished.ts';

/** No backup reads this folder: its records hold private keys, and the secret of a match in play. */
const FOLDER = 'phones';

const StoredTableSchema = v.object({
  version: v.literal(1),
  role: v.picklist(['host', 'guest']),
  /** Rises whenever a tab opens the table. Only the tab with the latest claim may write. */
  claim: CountSchema,
  touched: CountSchema,
  /** These two are for Home's list. */
  stage: v.picklist(['lobby', 'playing', 'over']),
  names: v.array(v.string()),
  /** The host's table or the guest's pass. Whoever opens it checks it. */
  kept: v.unknown(),
  /** What this device alone knows of its player's hand. */
  hand: v.optional(v.unknown()),
});

/** A table across phones that this device hosts, or has joined. */
export type StoredTable = v.InferOutput<typeof StoredTableSchema>;

export type TableChange = Partial<Pick<StoredTable, 'stage' | 'names' | 'kept' | 'hand'>>;

export interface FinishedMatch {
  readonly slot: Slot;
  readonly save: Save;
}

export interface ClaimedTable {
  /** As it was when claimed. */
  readonly stored: StoredTable;
  /**
   * Rejects with `ClaimLost` if another tab has opened or removed the table since. A match that this change
   * finishes is stored with it, as an ordinary save, which backups do read.
   */
  write(change: TableChange, finished?: FinishedMatch): Promise<void>;
}

export class ClaimLost extends Error {}

const keyOf = (id: string): string => `${FOLDER}/${id}`;

export const hasTable = async (id: string): Promise<boolean> => (await read(keyOf(id))) !== undefined;

/** Stores a table that is not begun, in place of any other with its id. */
export function addTable(id: string, table: Pick<StoredTable, 'role' | 'names' | 'kept'>): Promise<void> {
  return transact('readwrite', async (store) => {
    const former = await get(store, keyOf(id));
    const claim = v.is(StoredTableSchema, former) ? former.claim + 1 : 0;
    const stored: StoredTable = { ...table, version: 1, claim, touched: Date.now(), stage: 'lobby' };
    store.put(stored, keyOf(id));
  });
}

/** Takes a table for this tab, from whichever had it. An unreadable one is left just as it is. */
export async function claimTable(id: string): Promise<ClaimedTable | 'missing' | 'unreadable'> {
  const key = keyOf(id);
  const stored = await transact('readwrite', async (store) => {
    const found = await get(store, key);
    if (!v.is(StoredTableSchema, found)) return found === undefined ? 'missing' : 'unreadable';
    const claimed = { ...found, claim: found.claim + 1 };
    store.put(claimed, key);
    return claimed;
  });
  if (typeof stored === 'string') return stored;
  return {
    stored,
    async write(change, finished) {
      const isOurs = await transact('readwrite', async (store) => {
        const found = await get(store, key);
        if (!v.is(StoredTableSchema, found) || found.claim !== stored.claim) return false;
        store.put({ ...found, ...change, touched: Date.now() }, key);
        if (finished && found.stage !== 'over') putSave(store, finished.slot, finished.save);
        return true;
      });
      if (!isOurs) throw new ClaimLost('Another tab has this table.');
      hasSaved.value = true;
    },
  };
}

export interface ListedTable extends Pick<StoredTable, 'role' | 'stage' | 'names' | 'touched'> {
  readonly id: string;
}

/** The last played first. */
export async function listTables(): Promise<ListedTable[]> {
  const entries = await transact('readonly', (store) => entriesUnder(store, FOLDER)).catch(() => undefined);
  return (entries ?? [])
    .flatMap(([key, table]) =>
      v.is(StoredTableSchema, table) ? { ...table, id: key.slice(keyOf('').length) } : [],
    )
    .sort((one, other) => other.touched - one.touched);
}

export async function removeTable(id: string): Promise<void> {
  await transact('readwrite', (store) => store.delete(keyOf(id)));
  removalCount.value++;
}
