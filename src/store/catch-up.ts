import { storageTrouble } from './database.ts';
import { unsavedGames } from './saves.ts';
import { retrySettings } from './settings.ts';

/** Tries again to store all that exists only in memory. The warning stays only if some of it still does. */
export async function storeUnsaved(): Promise<void> {
  if (!storageTrouble.peek()) return;
  await Promise.all([...unsavedGames.values()].map((save) => save.refresh()));
  storageTrouble.value = !(await retrySettings()) || unsavedGames.size > 0;
}
