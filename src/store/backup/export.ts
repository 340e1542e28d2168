import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { ResultSchema } from '../../games/registry.ts';
import { transact } from '../database.ts';
import { entriesUnder, under } from '../ranges.ts';
import { resultKey } from '../results.ts';
import { type Save, saveKey, unsavedGames, unsavedResults } from '../saves.ts';
import { chosenSettings } from '../settings.ts';
import { ChallengeSchema, type Contents, SavedGameSchema, writeBackup } from './format.ts';

const FOLDERS = ['result', 'daily', 'practice', 'challenge', 'aside'];

/** The stored records, overlaid with what exists only in memory. */
async function everyRecord() {
  const stored = await transact('readonly', (store) =>
    Promise.all(FOLDERS.map((folder) => entriesUnder(store, folder))),
  ).catch((error) => {
    // With storage broken the games in memory are still worth having, but an empty file would mislead.
    if (unsavedGames.size === 0) throw error;
    return [];
  });
  return new Map<string, unknown>([
    ...unsavedResults().map((result) => [resultKey(result.game, result.day), result] as const),
    ...stored.flat(),
    ...[...unsavedGames.values()].map(({ slot, current }) => [saveKey(slot), current] as const),
  ]);
}

function asSavedGame(key: string, record: unknown) {
  const [folder, game, id] = key.split('/');
  const save = record as Partial<Save> | null;
  const slot = { game, id, practice: folder === 'practice' };
  return save?.version === 1 && { ...save, slot };
}

/** An unreadable record can hold what JSON cannot, and must not stop the rest from being exported. */
function asJson(record: unknown) {
  try {
    return JSON.parse(JSON.stringify(record));
  } catch {
    return String(record);
  }
}

/** The text of a backup. What the import would refuse goes under `aside`, so the file always imports. */
export async function exportBackup(): Promise<string> {
  const contents: Contents = {
    settings: chosenSettings(),
    results: [],
    saves: [],
    challenges: [],
    aside: [],
  };

  function add<Item>(list: Item[], schema: v.GenericSchema<unknown, Item>, record: unknown) {
    const parsed = v.safeParse(schema, record);
    return parsed.success && list.push(parsed.output);
  }

  function sort(key: string, record: unknown) {
    if (key.startsWith('aside/')) return false;
    if (key.startsWith('result/')) return add(contents.results, ResultSchema, record);
    if (key.startsWith('challenge/')) return add(contents.challenges, ChallengeSchema, record);
    return add(contents.saves, SavedGameSchema, asSavedGame(key, record));
  }

  for (const [key, record] of await everyRecord()) {
    if (!sort(key, record)) contents.aside.push({ key: key.replace(/^aside\//, ''), record: asJson(record) });
  }
  return writeBackup(contents);
}

export const countAside = (): Promise<number> =>
  transact('readonly', (store) => promisifyRequest(store.count(under('aside')))).catch(() => 0);
