import type { Page } from '@playwright/test';

/** Makes the page's next writes fail as a full disk does: the transaction aborts. 0 mends it. */
export function failWrites(page: Page, times = Infinity) {
  return page.evaluate((times) => {
    const prototype: IDBObjectStore & { realPut?: IDBObjectStore['put'] } = IDBObjectStore.prototype;
    prototype.realPut ??= prototype.put;
    let left = times;
    prototype.put = function (this: typeof prototype, record, key) {
      const request = this.realPut!(record, key);
      if (left-- > 0) this.transaction.abort();
      return request;
    };
  }, times);
}

/** Closes the app's connection to its database without an event, as iPhones do, just as it is next used. */
export function dropConnection(page: Page) {
  return page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (
      this: IDBDatabase,
      ...parameters: Parameters<typeof transaction>
    ) {
      IDBDatabase.prototype.transaction = transaction;
      this.close();
      return this.transaction(...parameters);
    };
  });
}

/** Ends the page's workers from inside, which raises no event in the page. Answers how many there were. */
export async function killWorkers(page: Page, when: 'now' | 'at the next call') {
  const workers = page.workers();
  const script = when === 'now' ? 'close()' : "addEventListener('message', () => close())";
  // A worker may be gone before it can answer.
  await Promise.all(workers.map((worker) => worker.evaluate(script).catch(() => {})));
  return workers.length;
}
