import * as v from 'valibot';
import { dealDay } from '../../daily/calendar.ts';
import { finishedRecord } from '../../games/record.ts';
import { GAMES, ResultSchema } from '../../games/registry.ts';
import { CountSchema, DaySchema, SlotSchema } from '../../games/schemas.ts';
import type { Result, Slot, Summary } from '../../games/types.ts';
import type { Challenge } from '../challenges.ts';
import { CLASHES, type Clash, continues, formerKey } from '../clash.ts';
import { transact } from '../database.ts';
import { entriesUnder } from '../ranges.ts';
import { resultOf, type Save, saveKey } from '../saves.ts';
import { type Referee, replaySave, replaysAsStated } from './check.ts';
import { ChallengeSchema, SavedGameSchema } from './format.ts';

/** The player's own game, with its result if it is a day's and finished; or a friend's. */
export type AsideGame =
  | { readonly slot: Slot; readonly save: Save; readonly result?: Result | undefined }
  | { readonly slot: Slot; readonly challenge: Challenge; readonly summary: Summary };

export interface AsideEntry {
  /** Two, where a day's save and its result were set aside together. */
  readonly keys: readonly string[];
  readonly why: Clash | 'unreadable';
  /** Where it was kept, if its key says. */
  readonly slot: Slot | undefined;
  /** Present if it still replays, and so can be restored. */
  readonly game: AsideGame | undefined;
}

/** A device whose clock was set before the first day once stored days that are none. Such a save is whole. */
const AsideSaveSchema = v.object({
  ...SavedGameSchema.entries,
  version: v.optional(v.literal(1)),
  begun: v.fallback(DaySchema, () => dealDay()),
  hints: v.fallback(CountSchema, 0),
});

async function replayResult(slot: Slot, record: unknown, referee: Referee): Promise<AsideGame | undefined> {
  if (!v.is(ResultSchema, record) || record.game !== slot.game || record.day !== slot.id) return undefined;
  if (!(await replaysAsStated(record, referee))) return undefined;
  const play = GAMES[slot.game].playOf(finishedRecord(record, slot.id, record.moves));
  const save = await replaySave({ ...record, slot, play: { ...play, practice: false } }, referee);
  return save && { slot, save, result: record };
}

async function replayChallenge(
  slot: Slot,
  record: unknown,
  referee: Referee,
): Promise<AsideGame | undefined> {
  if (!v.is(ChallengeSchema, record) || record.game !== slot.game || record.id !== slot.id) return undefined;
  const replayed = await referee.judgeRecord(record);
  return typeof replayed === 'object' && replayed.score === record.score
    ? { slot, challenge: record, summary: replayed }
    : undefined;
}

async function replayOwnGame(slot: Slot, record: unknown, referee: Referee): Promise<AsideGame | undefined> {
  const saved = v.safeParse(AsideSaveSchema, { ...Object(record), slot });
  const save = saved.success ? await replaySave(saved.output, referee) : undefined;
  return save && { slot, save, result: resultOf(slot, save) };
}

/** By the folder that the record was in. */
const REPLAYS = new Map([
  ['result', replayResult],
  ['challenge', replayChallenge],
  ['daily', replayOwnGame],
  ['practice', replayOwnGame],
]);

async function readEntry(key: string, record: unknown, referee: Referee): Promise<AsideEntry> {
  const [folder = '', name, id] = formerKey(key).split('/');
  const place = { game: name, id, practice: ['practice', 'challenge', 'course'].includes(folder) };
  const slot = v.is(SlotSchema, place) ? place : undefined;
  const game = slot && (await REPLAYS.get(folder)?.(slot, record, referee));
  // The first release gave no reason in the key. It set a sound game aside only when an import replaced it.
  const isSound = game !== undefined && v.is(DaySchema, Object(record).begun);
  const clash = CLASHES.find((each) => key.startsWith(`aside/${each}-`));
  return { keys: [key], why: clash ?? (isSound ? 'replaced' : 'unreadable'), slot, game };
}

/** One entry for a day's save and its result, if that is what these two are. */
function asOneGame(one: AsideEntry, other: AsideEntry): AsideEntry | undefined {
  const { game: first } = one;
  const { game: second } = other;
  if (!first || !second || !('save' in first && 'save' in second)) return undefined;
  const isSameDay = first.result && second.result && saveKey(first.slot) === saveKey(second.slot);
  const isSameGame = isSameDay && continues(first.slot, first.save.play, second.save.play);
  if (!isSameGame || first.save.begun !== second.save.begun) return undefined;
  // Only the result's own record knows the medal.
  const result = second.result?.medal ? second.result : first.result;
  return { ...one, keys: [...one.keys, ...other.keys], game: { ...first, result } };
}

/** All that is set aside, each game once. */
export async function listAside(referee: Referee): Promise<AsideEntry[]> {
  const records = await transact('readonly', (store) => entriesUnder(store, 'aside'));
  const entries: AsideEntry[] = [];
  // Saves before results, since a save holds more of the game.
  const isResult = ([key]: (typeof records)[number]) => Number(formerKey(key).startsWith('result/'));
  for (const [key, record] of records.sort((a, b) => isResult(a) - isResult(b))) {
    const entry = await readEntry(key, record, referee);
    const joined = entries.map((earlier) => asOneGame(earlier, entry));
    const place = joined.findIndex(Boolean);
    if (joined[place]) entries[place] = joined[place];
    else entries.push(entry);
  }
  return entries.sort((a, b) => (b.slot?.id ?? '').localeCompare(a.slot?.id ?? ''));
}
