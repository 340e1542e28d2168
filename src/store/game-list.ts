import { dayNumber } from '../daily/calendar.ts';
import { GAMES } from '../games/registry.ts';
import { GAME_NAMES, type Slot } from '../games/types.ts';
import { isMatch } from './clash.ts';
import { get, transact } from './database.ts';
import { entriesUnder } from './ranges.ts';
import { isSave, isUnfinished, type Save, saveKey, unsavedGames } from './saves.ts';

export interface ListedGame {
  readonly slot: Slot;
  readonly save: Save;
}

type Found = { readonly slot: Slot; readonly save: unknown };

/** Found by their keys, since only a match in mid-play has a note among the unfinished games. */
async function practiceOfMatchGames(store: IDBObjectStore): Promise<Found[]> {
  const found: Found[] = [];
  for (const game of GAME_NAMES.filter((name) => GAMES[name].hasMatches)) {
    const folder = `practice/${game}`;
    for (const [key, save] of await entriesUnder(store, folder)) {
      found.push({ slot: { game, id: key.slice(`${folder}/`.length), practice: true }, save });
    }
  }
  return found;
}

const isListed = (found: Found): found is ListedGame =>
  isSave(found.save) && (isUnfinished(found.save) || isMatch(found.slot));

/** A save from before `touched` was stored has only the day that it was begun. */
const latestFirst = ({ save: a }: ListedGame, { save: b }: ListedGame): number =>
  (b.touched ?? 0) - (a.touched ?? 0) || dayNumber(b.begun) - dayNumber(a.begun);

/** The saves of these unfinished games, and of every match, the last played first. */
export async function listGames(unfinished: readonly Slot[]): Promise<ListedGame[]> {
  const stored = await transact('readonly', async (store): Promise<Found[]> => {
    const noted = unfinished.map(async (slot) => ({ slot, save: await get(store, saveKey(slot)) }));
    return [...(await Promise.all(noted)), ...(await practiceOfMatchGames(store))];
  }).catch(() => []);
  const unsaved = [...unsavedGames.values()].map(({ slot, current }) => ({
    slot,
    save: { ...current, touched: Date.now() },
  }));
  const byKey = new Map([...stored, ...unsaved].map((found) => [saveKey(found.slot), found]));
  return [...byKey.values()].filter(isListed).sort(latestFirst);
}
