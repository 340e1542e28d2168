import { promisifyRequest } from 'idb-keyval';

/** Every key that starts with `folder/`. */
export const under = (folder: string): IDBKeyRange => IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);

export async function entriesUnder(
  store: IDBObjectStore,
  folder: string,
): Promise<(readonly [string, unknown])[]> {
  const [keys, records] = await Promise.all([
    promisifyRequest(store.getAllKeys(under(folder))),
    promisifyRequest<unknown[]>(store.getAll(under(folder))),
  ]);
  return keys.map((key, index) => [String(key), records[index]] as const);
}
