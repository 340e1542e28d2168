import { asSeen } from '../../../games/as-seen.ts';
import type { Friend } from '../../../games/league/records.ts';
import { leagueWords } from '../../locales/en/league.ts';
import { number } from '../../locales/language.ts';

/** What each friend is called on screen, by id. Of those who would share a name, the later ones are numbered. */
export function friendNames(friends: readonly Friend[]): ReadonlyMap<string, string> {
  const words = leagueWords.value;
  const taken = new Set([asSeen(words.you)]);
  const names = new Map<string, string>();
  for (const { id, name, nickname } of friends) {
    const wanted = [name, nickname].find(asSeen) ?? words.friend;
    let free = wanted;
    for (let count = 2; taken.has(asSeen(free)); count++) free = `${wanted} (${number(count)})`;
    taken.add(asSeen(free));
    names.set(id, free);
  }
  return names;
}
