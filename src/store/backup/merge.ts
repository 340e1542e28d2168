import { keepsStreak } from '../../daily/result-index.ts';
import { canonical } from '../../games/canonical.ts';
import { finishedRecord } from '../../games/record.ts';
import type { Result, Slot } from '../../games/types.ts';
import { type Challenge, challengeKey } from '../challenges.ts';
import { carriedOn, continues, isUntouched } from '../clash.ts';
import { putBetterClearing } from '../course.ts';
import { get, putAside, transact } from '../database.ts';
import { isResultAt } from '../result-index.ts';
import { putResult, resultKey } from '../results.ts';
import { isSave, isUnfinished, putSave, type Save, saveKey } from '../saves.ts';
import { knownSettings, loadSettings } from '../settings.ts';
import { type AsideFolder, isSameRecord, openAsideFolder } from './aside-folder.ts';
import type { Checked } from './check.ts';
import { type LeagueReport, mergeLeague } from './merge-league.ts';

/** How many games an import did each thing to. A day's result and its save are one game. */
export interface ImportReport extends LeagueReport {
  /** Added, as a day's result. */
  readonly results: number;
  /** Added, and still to be finished. */
  readonly unfinished: number;
  /** Added: finished practice, and friends' games. */
  readonly others: number;
  /** Puzzles of the course whose medal in the file is the first, or better than the one here. */
  readonly course: number;
  /** Brought to where the file had got to in the same game. */
  readonly advanced: number;
  /** Put in the place of a game here, which was set aside. */
  readonly replaced: number;
  /** Set aside, because a different game here stands. */
  readonly keptBeside: number;
  /** Aside in the file already, or unreadable in it. */
  readonly alreadyAside: number;
  /** Of all those, the matches in which a name was too long. */
  readonly shortened: number;
}

/** Of an import that changed nothing. */
export const EMPTY_REPORT: ImportReport = {
  results: 0,
  unfinished: 0,
  others: 0,
  course: 0,
  friends: 0,
  league: 0,
  advanced: 0,
  replaced: 0,
  keptBeside: 0,
  alreadyAside: 0,
  shortened: 0,
};

/** What became of one record in the file: nothing, if the device had it already. */
type Fate = Exclude<keyof ImportReport, 'shortened'> | undefined;

/** Of two finishes of one day, the one that keeps the streak stands, then the one begun first, then ours. */
const outranks = (theirs: Result, ours: Result) =>
  keepsStreak(theirs) === keepsStreak(ours) ? theirs.begun < ours.begun : keepsStreak(theirs);

const dailySlot = ({ game, day }: Result): Slot => ({ game, id: day, practice: false });

const isSaveOf = (result: Result, { summary, play, begun }: Save): boolean =>
  summary !== undefined &&
  begun === result.begun &&
  canonical(finishedRecord(summary, result.day, play.moves)) ===
    canonical(finishedRecord(result, result.day, result.moves));

async function mergeResult(store: IDBObjectStore, aside: AsideFolder, theirs: Result): Promise<Fate> {
  const key = resultKey(theirs.game, theirs.day);
  const ours = await get(store, key);
  if (!isResultAt(key, ours)) {
    const save = await get(store, saveKey(dailySlot(theirs)));
    if (isSave(save) && isUnfinished(save)) return keepFilesGame(aside, key, theirs);
    if (ours !== undefined) putAside(store, key, ours);
    putResult(store, theirs);
    return 'results';
  }
  if (isSameRecord(key, ours, theirs)) {
    // They differ only in their hints and in what each device has worked out of the award.
    const isOursJudged = ours.medal !== undefined || ours.accuracy !== undefined;
    if (theirs.medal && !isOursJudged) putResult(store, { ...theirs, hints: ours.hints });
    return undefined;
  }
  // One that is aside already lost to ours before, or the player has chosen ours over it.
  if (!outranks(theirs, ours) || aside.holds(key, theirs)) return keepFilesGame(aside, key, theirs);
  aside.keep('replaced', key, ours);
  putResult(store, theirs);
  return 'replaced';
}

const keepFilesGame = (aside: AsideFolder, key: string, theirs: unknown): Fate =>
  aside.keep('imported', key, theirs) ? 'keptBeside' : undefined;

/** A day's save follows its result. Any other gives way only to the same game, further on and still unfinished. */
async function mergeSave(store: IDBObjectStore, aside: AsideFolder, slot: Slot, theirs: Save): Promise<Fate> {
  const key = saveKey(slot);
  const stored = await get(store, key);
  const ours = isSave(stored) ? stored : undefined;
  if (!ours && stored !== undefined) putAside(store, key, stored);
  const dayKey = resultKey(slot.game, slot.id);
  const record = slot.practice ? undefined : await get(store, dayKey);
  const result = isResultAt(dayKey, record) ? record : undefined;

  if (result && ours?.summary && isSaveOf(result, theirs) && !isSaveOf(result, ours)) {
    aside.keep('replaced', key, ours);
    putSave(store, slot, { ...theirs, revision: ours.revision + 1 });
    return 'replaced';
  }
  if (ours && continues(slot, ours.play, theirs.play)) {
    const joined = { ...carriedOn(theirs, ours), revision: ours.revision + 1 };
    const isNews = joined.hints > ours.hints || joined.begun < ours.begun;
    if (isNews && !ours.summary) putSave(store, slot, joined);
    return undefined;
  }
  if (result && !isSaveOf(result, theirs)) return keepFilesGame(aside, key, theirs);
  if (!ours || isUntouched(slot, ours.play)) {
    putSave(store, slot, ours ? carriedOn(ours, theirs) : theirs);
    if (isUntouched(slot, theirs.play)) return undefined;
    return theirs.summary ? 'others' : 'unfinished';
  }
  const carriesOn = !theirs.summary && continues(slot, theirs.play, ours.play) && !aside.holds(key, theirs);
  if (!carriesOn) return keepFilesGame(aside, key, theirs);
  putSave(store, slot, carriedOn(ours, theirs));
  return 'advanced';
}

async function mergeChallenge(store: IDBObjectStore, aside: AsideFolder, theirs: Challenge): Promise<Fate> {
  const key = challengeKey(theirs);
  const ours = await get(store, key);
  if (ours !== undefined)
    return isSameRecord(key, ours, theirs) ? undefined : keepFilesGame(aside, key, theirs);
  store.put(theirs, key);
  return 'others';
}

async function mergeGames(store: IDBObjectStore, backup: Checked): Promise<ImportReport> {
  const aside = await openAsideFolder(store);
  const report = { ...EMPTY_REPORT, ...(await mergeLeague(store, backup)) };
  const counted = new Set<string>();

  function count(gameKey: string, fate: Fate) {
    if (!fate || counted.has(gameKey)) return;
    counted.add(gameKey);
    report[fate]++;
  }

  for (const result of backup.results)
    count(saveKey(dailySlot(result)), await mergeResult(store, aside, result));
  for (const { slot, save, hasShortenedName } of backup.saves) {
    const fate = await mergeSave(store, aside, slot, save);
    count(saveKey(slot), fate);
    if (fate && hasShortenedName) report.shortened++;
  }
  for (const challenge of backup.challenges) {
    count(challengeKey(challenge), await mergeChallenge(store, aside, challenge));
  }
  for (const clearing of backup.course) {
    if (await putBetterClearing(store, clearing)) report.course++;
  }
  for (const { key, record } of backup.aside) {
    if (await aside.takeIn(key, record)) report.alreadyAside++;
  }
  return report;
}

/** Merges in one transaction, so that a failure changes nothing. */
export async function mergeBackup(backup: Checked): Promise<ImportReport> {
  const report = await transact('readwrite', async (store) => {
    const chosenHere = knownSettings(await get(store, 'settings'));
    store.put({ ...knownSettings(backup.settings), ...chosenHere }, 'settings');
    return mergeGames(store, backup);
  });
  await loadSettings();
  return report;
}
