import { signal } from '@preact/signals';
import * as v from 'valibot';
import { CountSchema, SlotSchema } from '../games/schemas.ts';
import type { Slot } from '../games/types.ts';
import { transact } from './database.ts';
import { entriesUnder } from './ranges.ts';
import { isUnfinished, saveKey, unsavedGames } from './saves.ts';

const NoteSchema = v.object({ slot: SlotSchema, touched: CountSchema });

/** Games begun and not finished, the last played first. */
export async function listUnfinished(): Promise<Slot[]> {
  const notes = await transact('readonly', (store) => entriesUnder(store, 'unfinished')).catch(
    () => undefined,
  );
  const stored = (notes ?? [])
    .flatMap(([, note]) => (v.is(NoteSchema, note) ? note : []))
    .sort((a, b) => b.touched - a.touched)
    .map(({ slot }) => slot)
    .filter((slot) => !unsavedGames.has(saveKey(slot)));
  const unsaved = [...unsavedGames.values()].filter(({ current }) => isUnfinished(current));
  return [...unsaved.map(({ slot }) => slot), ...stored];
}

/** Rises with every removal, so that a screen can read its lists again. */
export const removalCount = signal(0);

/** Deletes a save for good, at the player's wish. A day's result is kept apart from it, and stays. */
export async function removeSave(slot: Slot): Promise<void> {
  const key = saveKey(slot);
  await transact('readwrite', (store) => {
    store.delete(key);
    store.delete(`unfinished/${key}`);
  });
  unsavedGames.delete(key);
  removalCount.value++;
}
