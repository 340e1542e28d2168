import { promisifyRequest } from 'idb-keyval';
import { countedGames, type Friend, isOwnId, joinDays, joinFriends } from '../../games/league/records.ts';
import { packGame } from '../../games/link/fields.ts';
import type { Link, Sender, SharedGame } from '../../games/link/types.ts';
import { transact } from '../database.ts';
import { under } from '../ranges.ts';
import { FRIENDS_FOLDER, friendKey, friendsDayKey, storedDay, storedFriend } from './records.ts';
import { readOwnSender } from './sender.ts';

/** A link from one more is not filed. An import takes in every friend that the file has, however many. */
export const MOST_FRIENDS = 30;

/**
 * What became of one game in a link. It was `filed`; was `known` already; is a `second` one of that friend's on that
 * deal, which is kept but does not count; or was left out as the player's `own`, as `practice`, as naming
 * `noSender`, or because the league is `full`.
 */
export type Filing = 'filed' | 'known' | 'second' | 'own' | 'practice' | 'noSender' | 'full';

async function fileGame(store: IDBObjectStore, friend: string, shared: SharedGame): Promise<Filing> {
  const day = shared.id;
  const packed = packGame(shared);
  const stored = (await storedDay(store, day, friend)) ?? { friend, day, games: [] };
  if (stored.games.includes(packed)) {
    return countedGames(stored).map(packGame).includes(packed) ? 'known' : 'second';
  }
  store.put(joinDays(stored, { friend, day, games: [packed] }), friendsDayKey(day, friend));
  return countedGames(stored).some(({ game }) => game === shared.game) ? 'second' : 'filed';
}

/** Answers whether there was room for them. */
async function admit(store: IDBObjectStore, { id, nickname }: Sender, day: string): Promise<boolean> {
  const stored = await storedFriend(store, id);
  const count = await promisifyRequest(store.count(under(FRIENDS_FOLDER)));
  if (!stored && count >= MOST_FRIENDS) return false;
  // The count keeps friends who are added in one millisecond in their order.
  const fromLink: Friend = { id, nickname, nicknameDay: day, name: '', added: Date.now() + count };
  store.put(stored ? joinFriends(fromLink, stored) : fromLink, friendKey(id));
  return true;
}

/** Files links whose games the engine has replayed, all or none, and says what became of each game. */
export async function fileLinks(links: readonly Link[]): Promise<Filing[]> {
  const own = await readOwnSender();

  async function fileLink(store: IDBObjectStore, { sender, id, practice, games }: Link): Promise<Filing[]> {
    const leftOut = (why: Filing) => games.map(() => why);
    if (sender && isOwnId(own, sender.id)) return leftOut('own');
    if (practice) return leftOut('practice');
    if (!sender) return leftOut('noSender');
    if (!(await admit(store, sender, id))) return leftOut('full');
    const filings: Filing[] = [];
    for (const shared of games) filings.push(await fileGame(store, sender.id, shared));
    return filings;
  }

  return transact('readwrite', async (store) => {
    const filings: Filing[] = [];
    for (const link of links) filings.push(...(await fileLink(store, link)));
    return filings;
  });
}
