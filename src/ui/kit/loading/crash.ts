import { signal } from '@preact/signals';
import { hasConnectionReturned, LoadError, waitIfOffline } from '../../../pwa/connection.ts';
import { storageTrouble } from '../../../store/database.ts';

export const crash = signal<unknown>();

/**
 * For faults outside rendering, which no error boundary sees: `work().catch(reportCrash)`. A chunk that is out of
 * reach is no crash: the player is told that the connection is down, and can ask again.
 */
export async function reportCrash(error: unknown): Promise<void> {
  if (error instanceof LoadError) {
    if (await waitIfOffline()) return;
    // Older browsers remember a failed import until the page reloads, which loses nothing once it is all saved.
    if (hasConnectionReturned() && !storageTrouble.peek()) return location.reload();
  }
  console.error(error);
  crash.value = error;
}

addEventListener('hashchange', () => {
  crash.value = undefined;
});
