import { dayNumber, dayOfNumber } from '../../daily/calendar.ts';
import { keepsStreak } from '../../daily/result-index.ts';
import type { AnyPlay, Result, Slot } from '../../games/types.ts';
import { challengeKey } from '../challenges.ts';
import { get, putAside, transact } from '../database.ts';
import { isResultAt } from '../result-index.ts';
import { putResult, resultKey } from '../results.ts';
import { isSave, putSave, type Save, saveKey } from '../saves.ts';
import { knownSettings, loadSettings } from '../settings.ts';
import type { Checked } from './check.ts';

const continues = (longer: AnyPlay, shorter: AnyPlay) =>
  shorter.moves.every((move, index) => move === longer.moves[index]);

const sameMoves = (one: AnyPlay, other: AnyPlay) => continues(one, other) && continues(other, one);

/** Of two finishes of one day, the one that keeps the streak stands, then the one begun first, then ours. */
const outranks = (theirs: Result, ours: Result) =>
  keepsStreak(theirs) === keepsStreak(ours) ? theirs.begun < ours.begun : keepsStreak(theirs);

/** Keeps what an import replaces. No notice is shown, since nothing was unreadable. */
const keepReplaced = (store: IDBObjectStore, key: string, record: unknown) =>
  store.put(record, `aside/${Date.now()}/${key}`);

async function mergeResult(store: IDBObjectStore, theirs: Result) {
  const key = resultKey(theirs.game, theirs.day);
  const ours = await get(store, key);
  if (!isResultAt(key, ours)) {
    if (ours !== undefined) putAside(store, key, ours);
  } else if (outranks(theirs, ours)) {
    keepReplaced(store, key, ours);
  } else {
    const { medal, par } = theirs;
    if (medal && !ours.medal && sameMoves(theirs, ours)) putResult(store, { ...ours, medal, par });
    return false;
  }
  putResult(store, theirs);
  return true;
}

/** A day's save follows its result. Otherwise a game is replaced only by the same game further on. */
async function replaces(store: IDBObjectStore, slot: Slot, theirs: Save, ours: Save) {
  if (sameMoves(theirs.play, ours.play)) return false;
  const key = resultKey(slot.game, slot.id);
  const result = slot.practice ? undefined : await get(store, key);
  return isResultAt(key, result) ? sameMoves(theirs.play, result) : continues(theirs.play, ours.play);
}

async function mergeSave(store: IDBObjectStore, slot: Slot, theirs: Save) {
  const key = saveKey(slot);
  const ours = await get(store, key);
  if (!isSave(ours)) {
    if (ours !== undefined) putAside(store, key, ours);
    putSave(store, slot, theirs);
    return true;
  }
  if (!(await replaces(store, slot, theirs, ours))) return false;
  if (!continues(theirs.play, ours.play)) keepReplaced(store, key, ours);
  putSave(store, slot, {
    ...theirs,
    // A tab that has this game open must find its next write stale.
    revision: ours.revision + 1,
    hints: Math.max(ours.hints, theirs.hints),
    begun: dayOfNumber(Math.min(dayNumber(ours.begun), dayNumber(theirs.begun))),
  });
  return true;
}

async function putIfAbsent(store: IDBObjectStore, key: string, record: unknown) {
  if ((await get(store, key)) === undefined) store.put(record, key);
}

/** How many results and unfinished games were new. */
export interface Added {
  readonly results: number;
  readonly unfinished: number;
}

/** Merges in one transaction, so that a failure changes nothing. */
export async function mergeBackup({ settings, results, saves, challenges, aside }: Checked): Promise<Added> {
  const added = await transact('readwrite', async (store) => {
    const tally = { results: 0, unfinished: 0 };
    for (const result of results) if (await mergeResult(store, result)) tally.results++;
    for (const { slot, save } of saves) {
      if ((await mergeSave(store, slot, save)) && !save.summary) tally.unfinished++;
    }
    for (const challenge of challenges) await putIfAbsent(store, challengeKey(challenge), challenge);
    for (const { key, record } of aside) await putIfAbsent(store, `aside/${key}`, record);
    store.put({ ...knownSettings(settings), ...knownSettings(await get(store, 'settings')) }, 'settings');
    return tally;
  });
  await loadSettings();
  return added;
}
