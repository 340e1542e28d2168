import { promisifyRequest } from 'idb-keyval';
import type * as v from 'valibot';
import {
  type Friend,
  FriendSchema,
  type FriendsDay,
  FriendsDaySchema,
  isOwnId,
} from '../../games/league/records.ts';
import { cleanNickname } from '../../games/link/sender.ts';
import { parsed } from '../../games/parsed.ts';
import type { Day } from '../../games/types.ts';
import { transact } from '../database.ts';
import { entriesUnder, under } from '../ranges.ts';
import { dayFolder, FRIENDS_FOLDER, friendKey, storedFriend } from './records.ts';
import { readOwnSender } from './sender.ts';

/** An unreadable record is passed over. It is set aside by the next write to its key, or in a backup. */
async function readFolders<Value>(
  folders: readonly string[],
  schema: v.GenericSchema<unknown, Value>,
): Promise<Value[]> {
  const entries = await transact('readonly', (store) =>
    Promise.all(folders.map((folder) => entriesUnder(store, folder))),
  );
  return entries.flat().flatMap(([, record]) => parsed(schema, record) ?? []);
}

/** In the order added. Without any whom a backup has since shown to be the player, on another device. */
export async function readFriends(): Promise<Friend[]> {
  const [friends, own] = await Promise.all([readFolders([FRIENDS_FOLDER], FriendSchema), readOwnSender()]);
  return friends.filter(({ id }) => !isOwnId(own, id)).sort((a, b) => a.added - b.added);
}

export const readFriendsDays = (days: readonly Day[]): Promise<FriendsDay[]> =>
  readFolders(days.map(dayFolder), FriendsDaySchema);

/** An empty name brings back the friend's own nickname. */
export const renameFriend = (id: string, typed: string): Promise<void> =>
  transact('readwrite', async (store) => {
    const friend = await storedFriend(store, id);
    if (friend) store.put({ ...friend, name: cleanNickname(typed) }, friendKey(id));
  });

/** With all their games. */
export const removeFriend = (id: string): Promise<void> =>
  transact('readwrite', async (store) => {
    const keys = await promisifyRequest(store.getAllKeys(under('league')));
    for (const key of keys) if (String(key).endsWith(`/${id}`)) store.delete(key);
  });
