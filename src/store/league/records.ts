import type * as v from 'valibot';
import { FriendSchema, FriendsDaySchema, OwnSenderSchema } from '../../games/league/records.ts';
import { parsed } from '../../games/parsed.ts';
import type { Day } from '../../games/types.ts';
import { get, putAside } from '../database.ts';

// Each key is in three parts, as that of every record that can be set aside is.

export const SENDER_KEY = 'league/sender/own';
export const FRIENDS_FOLDER = 'league/friend';

export const friendKey = (id: string): string => `${FRIENDS_FOLDER}/${id}`;
export const dayFolder = (day: Day): string => `league/${day}`;
export const friendsDayKey = (day: Day, friend: string): string => `${dayFolder(day)}/${friend}`;

/** For a record that is about to be written. An unreadable one is set aside. */
async function readToChange<Value>(
  store: IDBObjectStore,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
): Promise<Value | undefined> {
  const record = await get(store, key);
  const value = parsed(schema, record);
  if (record !== undefined && !value) putAside(store, key, record);
  return value;
}

export const storedSender = (store: IDBObjectStore) => readToChange(store, SENDER_KEY, OwnSenderSchema);

export const storedFriend = (store: IDBObjectStore, id: string) =>
  readToChange(store, friendKey(id), FriendSchema);

export const storedDay = (store: IDBObjectStore, day: Day, friend: string) =>
  readToChange(store, friendsDayKey(day, friend), FriendsDaySchema);
