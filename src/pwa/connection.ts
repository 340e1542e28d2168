import { signal } from '@preact/signals';

// Until the service worker has stored the build, as on a first visit, every chunk comes from the network.

/** A chunk, its style sheet or one of its imports did not load. */
export class LoadError extends Error {
  override readonly name = 'LoadError';
}

/** Whether something that the player asked for is waiting for the connection to come back. */
export const isPlayerWaiting = signal(false);

const RETRY_MS = 2000;

let returning: Promise<void> | undefined;
let hasReturned = false;

/** Whether the connection was lost, and came back, since the page loaded. */
export const hasConnectionReturned = (): boolean => hasReturned;

/** Asks the app's own server, since `navigator.onLine` is true on any network, even one that leads nowhere. */
const isReachable = (): Promise<boolean> =>
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

async function untilReachable(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  while (!(await isReachable()));
  returning = undefined;
  hasReturned = true;
  isPlayerWaiting.value = false;
}

/**
 * For when a file has failed to load. If the connection is down, waits for it and answers true. The player is told
 * meanwhile, unless the file is `optional`.
 */
export async function waitIfOffline({ optional = false } = {}): Promise<boolean> {
  if (navigator.serviceWorker?.controller || (await isReachable())) return false;
  if (!optional) isPlayerWaiting.value = true;
  returning ??= untilReachable();
  await returning;
  return true;
}

/** Runs something that imports a chunk, and runs it again when a lost connection is back. */
export async function loadPatiently<Loaded>(
  load: () => Promise<Loaded>,
  options?: { readonly optional: boolean },
): Promise<Loaded> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await load();
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      const wasOffline = await waitIfOffline(options);
      // A first failure is always tried again: the connection may have been back before it could be found missing.
      if (!wasOffline && attempt > 1) throw error;
    }
  }
}
