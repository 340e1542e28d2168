import { asJson } from '../../games/canonical.ts';
import { challengeKey } from '../challenges.ts';
import { isUntouched, keepBeside } from '../clash.ts';
import { get, transact } from '../database.ts';
import { removeResult } from '../result-index.ts';
import { putResult, resultKey } from '../results.ts';
import { isSave, putSave, saveKey } from '../saves.ts';
import type { AsideEntry, AsideGame } from './aside.ts';

/** Sets aside whatever is stored under `key`, and answers it. */
async function makeRoom(store: IDBObjectStore, key: string): Promise<unknown> {
  const present = await get(store, key);
  if (present !== undefined) keepBeside(store, 'swapped', key, asJson(present));
  return present;
}

async function putInPlace(store: IDBObjectStore, game: AsideGame): Promise<void> {
  const { slot } = game;
  if ('challenge' in game) {
    await makeRoom(store, challengeKey(slot));
    store.put(game.challenge, challengeKey(slot));
    return;
  }
  const present = await get(store, saveKey(slot));
  if (!isSave(present) || !isUntouched(slot, present.play)) await makeRoom(store, saveKey(slot));
  // A tab that has this game open must find its next write stale.
  putSave(store, slot, { ...game.save, revision: isSave(present) ? present.revision + 1 : 1 });
  if (slot.practice) return;
  const result = await makeRoom(store, resultKey(slot.game, slot.id));
  if (game.result) putResult(store, game.result);
  else if (result !== undefined) await removeResult(store, slot);
}

/** Swaps a game that was set aside for the one in its place, which can then be restored in turn. */
export function restore({ keys, game }: AsideEntry): Promise<void> {
  return transact('readwrite', async (store) => {
    const records = await Promise.all(keys.map((key) => get(store, key)));
    // Another tab, or another tap, may have restored it already.
    if (!game || records.includes(undefined)) return;
    for (const key of keys) store.delete(key);
    await putInPlace(store, game);
  });
}
