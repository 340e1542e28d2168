import type { Page } from '@playwright/test';

// These reach the app's database as docs/developers/storage.md describes it, without the app's code.

/** Stores records, or deletes those given as `null`. */
export async function putRecords(page: Page, records: Record<string, unknown>) {
  await page.evaluate(
    async (json) => {
      const opening = indexedDB.open('shiftrummy');
      opening.onupgradeneeded = () => opening.result.createObjectStore('records');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const transaction = opening.result.transaction('records', 'readwrite');
      const store = transaction.objectStore('records');
      for (const [key, record] of JSON.parse(json)) {
        if (record === null) store.delete(key);
        else store.put(record, key);
      }
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
      opening.result.close();
    },
    JSON.stringify(Object.entries(records)),
  );
}

/** The records whose keys start with `prefix`, by key. */
// biome-ignore lint/suspicious/noExplicitAny: tests look inside records of every kind
export function getRecords(page: Page, prefix = ''): Promise<Record<string, any>> {
  return page.evaluate(async (prefix) => {
    const opening = indexedDB.open('shiftrummy');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('records').objectStore('records');
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, records] = [store.getAllKeys(range), store.getAll(range)];
    await new Promise((resolve) => records.addEventListener('success', resolve));
    opening.result.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, records.result[index]]));
  }, prefix);
}
