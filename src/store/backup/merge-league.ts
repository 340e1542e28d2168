import { joinDays, joinFriends, joinSenders } from '../../games/league/records.ts';
import {
  friendKey,
  friendsDayKey,
  SENDER_KEY,
  storedDay,
  storedFriend,
  storedSender,
} from '../league/records.ts';
import type { Contents } from './format.ts';

/** How many friends, and how many of friends' games, were new. */
export interface LeagueReport {
  readonly friends: number;
  readonly league: number;
}

export async function mergeLeague(
  store: IDBObjectStore,
  { sender, friends, league }: Pick<Contents, 'sender' | 'friends' | 'league'>,
): Promise<LeagueReport> {
  const report = { friends: 0, league: 0 };
  if (sender) store.put(joinSenders((await storedSender(store)) ?? sender, sender), SENDER_KEY);
  for (const theirs of friends) {
    const ours = await storedFriend(store, theirs.id);
    store.put(ours ? joinFriends(ours, theirs) : theirs, friendKey(theirs.id));
    if (!ours) report.friends++;
  }
  for (const theirs of league) {
    const { day, friend } = theirs;
    const ours = (await storedDay(store, day, friend)) ?? { day, friend, games: [] };
    const joined = joinDays(ours, theirs);
    store.put(joined, friendsDayKey(day, friend));
    report.league += joined.games.length - ours.games.length;
  }
  return report;
}
