import { effect, signal } from '@preact/signals';
import { createStore, promisifyRequest } from 'idb-keyval';

/** True while something that the player did exists only in memory. */
export const storageTrouble = signal(false);

/** True from when storage keeps a transaction waiting until it next answers. Meanwhile nothing waits for it. */
export const isStalled = signal(false);

/** How many unreadable records this tab has set aside. */
export const setAsideCount = signal(0);

/** Whether this tab has stored a move, so that there is something worth asking the browser to keep. */
export const hasSaved = signal(false);

/** How long a transaction may wait for its turn. */
export const PATIENCE_MS = 2000;

/** How often storage that has stalled is tried on a new connection. */
export const RETRY_MS = 5000;

const connect = () => createStore('shiftrummy', 'records');
let connection = connect();

/** `first` is the record that the transaction was asked to read first. */
type Work<Answer> = (store: IDBObjectStore, first: unknown) => Answer | Promise<Answer>;

const silence = () => new Error('Storage did not answer.');

/**
 * Safari can leave a request to open unanswered for ever, and a suspended tab can hold the store. So `work` starts
 * only once the transaction has its turn, and one that was given up on is sure to have written nothing.
 */
function attempt<Answer>(
  mode: IDBTransactionMode,
  work: Work<Answer>,
  firstKey = '',
  via = connection,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let isAbandoned = false;
    const timer = setTimeout(() => {
      isAbandoned = true;
      // The silence of any other connection says nothing about the one in use.
      if (via === connection) isStalled.value = true;
      reject(silence());
    }, PATIENCE_MS);

    function noteAnswer() {
      clearTimeout(timer);
      connection = via;
      isStalled.value = false;
    }

    via(mode, async (store) => {
      const committed = promisifyRequest(store.transaction);
      // No request is answered before the transaction has its turn, so any key will do.
      const working = get(store, firstKey).then((first) => {
        noteAnswer();
        if (isAbandoned) throw silence();
        return work(store, first);
      });
      // Undoes what was done before a throw. If a request failed, the transaction has aborted by itself.
      working.catch(() => store.transaction.abort()).catch(() => undefined);
      return (await Promise.all([working, committed]))[0];
    })
      .finally(noteAnswer)
      .then(resolve, reject);
  });
}

effect(() => {
  if (!isStalled.value) return undefined;
  const retry = () => attempt('readwrite', () => {}, '', connect()).catch(() => undefined);
  const timer = setInterval(retry, RETRY_MS);
  void retry();
  return () => clearInterval(timer);
});

/** Calls `listener` whenever storage answers after a stall. Answers a way to stop. */
export function onStorageBack(listener: () => unknown): () => void {
  let wasStalled = false;
  return isStalled.subscribe((stalled) => {
    if (wasStalled && !stalled) listener();
    wasStalled = stalled;
  });
}

/**
 * Runs `work` in one transaction, all or nothing. It may await only requests to the store. A connection can
 * die without an event, so a failure is tried once more on a new one. Naming the first key that `work`
 * needs saves it a round trip.
 */
export async function transact<Answer>(
  mode: IDBTransactionMode,
  work: Work<Answer>,
  firstKey?: string,
): Promise<Answer> {
  if (isStalled.peek()) throw silence();
  return attempt(mode, work, firstKey).catch((error) => {
    if (isStalled.peek()) throw error;
    connection = connect();
    return attempt(mode, work, firstKey);
  });
}

export const get = (store: IDBObjectStore, key: string): Promise<unknown> => promisifyRequest(store.get(key));

export const read = (key: string): Promise<unknown> => transact('readonly', (_, record) => record, key);

/** Moves an unreadable record out of the way. It stays in the database, and goes into every backup. */
export function putAside(store: IDBObjectStore, key: string, record: unknown): void {
  store.put(record, `aside/${Date.now()}/${key}`);
  store.delete(key);
  store.transaction.addEventListener('complete', () => setAsideCount.value++);
}
