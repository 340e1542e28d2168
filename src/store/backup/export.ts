import type * as v from 'valibot';
import { asJson } from '../../games/canonical.ts';
import { ClearingSchema, isBetterClearing } from '../../games/course.ts';
import { FriendSchema, FriendsDaySchema, OwnSenderSchema } from '../../games/league/records.ts';
import { parsed } from '../../games/parsed.ts';
import { ResultSchema } from '../../games/registry.ts';
import { hasUnsavedPlay } from '../catch-up.ts';
import { clashKey, continues } from '../clash.ts';
import { clearingKey, isClearingAt, unsavedClearings } from '../course.ts';
import { transact } from '../database.ts';
import { FRIENDS_FOLDER, SENDER_KEY } from '../league/records.ts';
import { entriesUnder } from '../ranges.ts';
import { resultKey } from '../results.ts';
import { isSave, type Save, saveKey, unsavedGames, unsavedResults } from '../saves.ts';
import { chosenSettings } from '../settings.ts';
import { ChallengeSchema, type Contents, SavedGameSchema, writeBackup } from './format.ts';

const FOLDERS = ['result', 'daily', 'practice', 'challenge', 'course', 'league', 'aside'];

/** The stored records, or `undefined` if storage cannot be read but there are games in memory. */
function readStored() {
  return transact('readonly', async (store) => {
    const folders = await Promise.all(FOLDERS.map((folder) => entriesUnder(store, folder)));
    return folders.flat();
  }).catch((error) => {
    // With storage broken the games in memory are still worth having, but an empty file would mislead.
    if (!hasUnsavedPlay()) throw error;
    return undefined;
  });
}

/** Adds what exists only in memory. A game there that would hide a different stored one goes beside it. */
function withUnsaved(stored: readonly (readonly [string, unknown])[]) {
  const results = unsavedResults().map((result) => [resultKey(result.game, result.day), result] as const);
  const records = new Map<string, unknown>(stored);
  for (const { slot, current } of unsavedGames.values()) {
    const key = saveKey(slot);
    const other = records.get(key);
    const clashes = isSave(other) && !continues(slot, current.play, other.play);
    records.set(clashes ? `aside/${clashKey('unsaved', key, current)}` : key, current);
  }
  for (const clearing of unsavedClearings.values()) {
    const key = clearingKey(clearing.id);
    const other = records.get(key);
    if (!isClearingAt(key, other) || isBetterClearing(clearing, other)) records.set(key, clearing);
  }
  return new Map([...results, ...records]);
}

function asSavedGame(key: string, record: unknown) {
  const [folder, game, id] = key.split('/');
  const save = record as Partial<Save> | null;
  const slot = { game, id, practice: folder === 'practice' };
  return save?.version === 1 && { ...save, slot };
}

export interface Exported {
  readonly text: string;
  /** Whether storage could not be read, so that it holds only the games in this tab's memory. */
  readonly isPartial: boolean;
}

/** What the import would refuse goes under `aside`, so the file always imports. */
export async function exportBackup(): Promise<Exported> {
  const stored = await readStored();
  const contents: Contents = {
    settings: chosenSettings(),
    results: [],
    saves: [],
    challenges: [],
    course: [],
    friends: [],
    league: [],
    aside: [],
  };

  function add<Item>(list: Item[], schema: v.GenericSchema<unknown, Item>, record: unknown) {
    const item = parsed(schema, record);
    return item !== undefined && list.push(item);
  }

  function sort(key: string, record: unknown) {
    if (key.startsWith('aside/')) return false;
    if (key.startsWith('result/')) return add(contents.results, ResultSchema, record);
    if (key.startsWith('challenge/')) return add(contents.challenges, ChallengeSchema, record);
    if (key.startsWith('course/')) return add(contents.course, ClearingSchema, record);
    if (key === SENDER_KEY) {
      contents.sender = parsed(OwnSenderSchema, record);
      return contents.sender !== undefined;
    }
    if (key.startsWith(FRIENDS_FOLDER)) return add(contents.friends, FriendSchema, record);
    if (key.startsWith('league/')) return add(contents.league, FriendsDaySchema, record);
    return add(contents.saves, SavedGameSchema, asSavedGame(key, record));
  }

  for (const [key, record] of withUnsaved(stored ?? [])) {
    if (!sort(key, record)) contents.aside.push({ key: key.replace(/^aside\//, ''), record: asJson(record) });
  }
  return { text: writeBackup(contents), isPartial: !stored };
}
