import { hasRefusedClearing, storeUnsavedClearings, unsavedClearings } from './course.ts';
import { storageTrouble } from './database.ts';
import { unsavedGames } from './saves.ts';
import { retrySettings } from './settings.ts';

/** Whether anything that was played could not be stored. */
export const hasUnsavedPlay = (): boolean => unsavedGames.size > 0 || hasRefusedClearing();

/** Tries again to store all that exists only in memory. The warning stays only if some of it still does. */
export async function storeUnsaved(): Promise<void> {
  if (!storageTrouble.peek() && unsavedClearings.size === 0) return;
  await Promise.all([...unsavedGames.values()].map((save) => save.refresh()));
  await storeUnsavedClearings();
  storageTrouble.value = !(await retrySettings()) || hasUnsavedPlay();
}
