import { signal } from '@preact/signals';
import { createStore, promisifyRequest } from 'idb-keyval';

/** True while something that the player did exists only in memory. */
export const storageTrouble = signal(false);

/** How many unreadable records this tab has set aside. */
export const setAsideCount = signal(0);

/** Whether this tab has stored a move, so that there is something worth asking the browser to keep. */
export const hasSaved = signal(false);

const connect = () => createStore('shiftrummy', 'records');
let connection = connect();

type Work<Answer> = (store: IDBObjectStore) => Answer | Promise<Answer>;

async function attempt<Answer>(mode: IDBTransactionMode, work: Work<Answer>, patience: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let abandoned = false;
  const answer = connection(mode, async (store) => {
    // From here the transaction either commits or fails, and giving up on it would leave which unknown.
    clearTimeout(timer);
    if (abandoned) throw new Error('Storage answered too late.');
    const committed = promisifyRequest(store.transaction);
    const working = (async () => work(store))();
    // Undoes what was done before a throw. If a request failed, the transaction has aborted by itself.
    working.catch(() => store.transaction.abort()).catch(() => undefined);
    return (await Promise.all([working, committed]))[0];
  });
  // Safari can leave a request to open unanswered for ever.
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      abandoned = true;
      reject(new Error('Storage did not answer.'));
    }, patience);
  });
  return Promise.race([answer, silence]).finally(() => clearTimeout(timer));
}

/**
 * Runs `work` in one transaction, all or nothing. It may await only requests to the store. A connection can
 * die without an event, so a failure is tried once more on a new one.
 */
export async function transact<Answer>(mode: IDBTransactionMode, work: Work<Answer>): Promise<Answer> {
  try {
    return await attempt(mode, work, 2000);
  } catch {
    connection = connect();
    return attempt(mode, work, 4000);
  }
}

export const get = (store: IDBObjectStore, key: string): Promise<unknown> => promisifyRequest(store.get(key));

export const read = (key: string): Promise<unknown> => transact('readonly', (store) => get(store, key));

/** Moves a record out of the way. It stays in the database, and goes into every backup. */
export function putAside(store: IDBObjectStore, key: string, record: unknown): void {
  store.put(record, `aside/${Date.now()}/${key}`);
  store.delete(key);
  store.transaction.addEventListener('complete', () => setAsideCount.value++);
}
