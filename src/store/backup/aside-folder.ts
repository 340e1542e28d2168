import * as v from 'valibot';
import { asJson, canonical } from '../../games/canonical.ts';
import { checksum } from '../../games/checksum.ts';
import { SlotSchema } from '../../games/schemas.ts';
import { type Clash, continues, formerKey, keepBeside } from '../clash.ts';
import { get } from '../database.ts';
import { entriesUnder } from '../ranges.ts';
import { isSave } from '../saves.ts';

/** A medal is worked out on each device, and hints do not make a game another one. */
function essenceOf(record: unknown): string {
  const { medal: _medal, par: _par, accuracy: _accuracy, hints: _hints, ...essence } = Object(asJson(record));
  return canonical(essence);
}

/** Whether `kept` holds all that `record` does. `key` is where either would be stored. */
export function isSameRecord(key: string, kept: unknown, record: unknown): boolean {
  const [folder, game, id] = key.split('/');
  const slot = { game, id, practice: folder === 'practice' };
  if (isSave(kept) && isSave(record) && v.is(SlotSchema, slot))
    return continues(slot, kept.play, record.play);
  const isObject = typeof kept === 'object' && typeof record === 'object';
  return isObject ? essenceOf(kept) === essenceOf(record) : kept === record;
}

/** What is set aside, during an import. It takes no game twice, so repeating the import changes nothing. */
export interface AsideFolder {
  holds(key: string, record: unknown): boolean;
  /** Sets aside the record of `key`, and answers whether that was news. */
  keep(why: Clash, key: string, record: unknown): boolean;
  /** Takes in what a file has aside, and answers whether that was news. */
  takeIn(asideKey: string, record: unknown): Promise<boolean>;
}

export async function openAsideFolder(store: IDBObjectStore): Promise<AsideFolder> {
  const byFormerKey = new Map<string, unknown[]>();

  function note(key: string, record: unknown) {
    byFormerKey.set(key, [...(byFormerKey.get(key) ?? []), record]);
  }

  const holds = (key: string, record: unknown): boolean =>
    (byFormerKey.get(key) ?? []).some((kept) => isSameRecord(key, kept, record));

  for (const [key, record] of await entriesUnder(store, 'aside')) note(formerKey(key), record);

  return {
    holds,
    keep(why, key, record) {
      if (holds(key, record)) return false;
      keepBeside(store, why, key, record);
      note(key, record);
      return true;
    },
    async takeIn(asideKey, record) {
      const key = formerKey(`aside/${asideKey}`);
      if (holds(key, record) || isSameRecord(key, await get(store, key), record)) return false;
      const isTaken = (await get(store, `aside/${asideKey}`)) !== undefined;
      const freeKey = isTaken ? `${checksum(canonical(record))}/${asideKey}` : asideKey;
      store.put(record, `aside/${freeKey}`);
      note(key, record);
      return true;
    },
  };
}
