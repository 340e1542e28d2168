import * as v from 'valibot';
import { canonical } from '../../games/canonical.ts';
import type { Clearing } from '../../games/course.ts';
import type { FriendsDay } from '../../games/league/records.ts';
import { unpackGame } from '../../games/link/fields.ts';
import { finishedRecord } from '../../games/record.ts';
import { GAMES } from '../../games/registry.ts';
import type { AnyPlay, GameName, GameRecord, Medal, Result, Slot, Summary } from '../../games/types.ts';
import { challengeKey } from '../challenges.ts';
import { clearingKey } from '../course.ts';
import { friendsDayKey } from '../league/records.ts';
import { resultKey } from '../results.ts';
import { type Save, saveKey } from '../saves.ts';
import { type Backup, BackupRefusal, type Contents, type SavedGame } from './format.ts';

/** What replaying a game in the engine showed. */
export type Replayed = Summary | 'unfinished' | 'illegal';

/** The engine, as the store needs it. */
export interface Referee {
  judgeRecord(record: GameRecord): Promise<Replayed>;
  judgePlay(game: GameName, play: AnyPlay): Promise<Replayed>;
  /** The medal that a clearing's moves earn, if they are legal and earn one. */
  judgeClearing(clearing: Clearing): Promise<Medal | null>;
}

/** A backup whose every game has been replayed. */
export interface Checked extends Omit<Contents, 'saves'> {
  readonly saves: { readonly slot: Slot; readonly save: Save; readonly hasShortenedName: boolean }[];
}

export async function replaysAsStated(result: Result, referee: Referee): Promise<boolean> {
  const replayed = await referee.judgeRecord(finishedRecord(result, result.day, result.moves));
  return typeof replayed === 'object' && canonical({ ...result, ...replayed }) === canonical(result);
}

/** The save to store for a game from outside, unless it does not replay. */
export async function replaySave(
  saved: Omit<SavedGame, 'play'> & { readonly play: unknown },
  referee: Referee,
): Promise<Save | undefined> {
  const { slot, begun, hints, hinted } = saved;
  const parsed = v.safeParse(GAMES[slot.game].playSchema(slot), saved.play);
  if (!parsed.success) return undefined;
  const play = parsed.output;
  const replayed = await referee.judgePlay(slot.game, play);
  if (replayed === 'illegal') return undefined;
  const summary = replayed === 'unfinished' ? undefined : replayed;
  return { version: 1, revision: 1, begun, hints, hinted, play, summary };
}

/**
 * Replays every game. One that fails refuses the file, unless the file is sealed: then the game was already
 * unreadable when it was exported, and it is set aside so that it does not cost the player all the others.
 */
export async function checkBackup(
  backup: Backup,
  referee: Referee,
  onProgress: (share: number) => void,
): Promise<Checked> {
  const { settings, results, saves, challenges, course, sender, friends, league } = backup;
  const checked: Checked = {
    settings,
    results: [],
    saves: [],
    challenges: [],
    course: [],
    sender,
    friends,
    league: [],
    aside: [...backup.aside],
  };

  function fail(key: string, record: unknown) {
    if (!backup.sealed) throw new BackupRefusal('bad-game', key);
    checked.aside.push({ key: `backup/${key}`, record });
  }

  async function checkResult(result: Result) {
    if (await replaysAsStated(result, referee)) checked.results.push(result);
    else fail(resultKey(result.game, result.day), result);
  }

  async function checkSave(saved: SavedGame) {
    const { slot } = saved;
    const save = await replaySave(saved, referee);
    if (!save) return fail(saveKey(slot), saved);
    const seats = GAMES[slot.game].seatsOf(save.play);
    const seatsInFile = saved.play.seats as typeof seats | undefined;
    const hasShortenedName = seats.some(({ name }, seat) => name !== seatsInFile?.[seat]?.name);
    checked.saves.push({ slot, save, hasShortenedName });
  }

  async function checkChallenge(challenge: Contents['challenges'][number]) {
    const replayed = await referee.judgeRecord(challenge);
    if (typeof replayed === 'object' && replayed.score === challenge.score)
      checked.challenges.push(challenge);
    else fail(challengeKey(challenge), challenge);
  }

  async function checkClearing(clearing: Clearing) {
    if ((await referee.judgeClearing(clearing)) === clearing.medal) checked.course.push(clearing);
    else fail(clearingKey(clearing.id), clearing);
  }

  /** Friends' games, as `DAY/PACKED`. */
  const unreplayable = new Set<string>();

  function friendsGameJob(filed: FriendsDay, packed: string) {
    const shared = unpackGame(packed, filed.day);
    async function run() {
      const replayed = typeof shared === 'string' ? shared : await referee.judgeRecord(shared);
      if (typeof replayed === 'object') return;
      fail(friendsDayKey(filed.day, filed.friend), { ...filed, games: [packed] });
      unreplayable.add(`${filed.day}/${packed}`);
    }
    return { deal: typeof shared === 'string' ? '' : shared.game + shared.id, run };
  }

  // Deal by deal, since the worker remembers its latest game, and a day's result and save are the same one.
  const jobs = [
    ...results.map((result) => ({ deal: result.game + result.day, run: () => checkResult(result) })),
    ...saves.map((saved) => ({ deal: saved.slot.game + saved.slot.id, run: () => checkSave(saved) })),
    ...challenges.map((each) => ({ deal: each.game + each.id, run: () => checkChallenge(each) })),
    ...course.map((each) => ({ deal: each.id, run: () => checkClearing(each) })),
    ...league.flatMap((filed) => filed.games.map((packed) => friendsGameJob(filed, packed))),
  ].sort((a, b) => a.deal.localeCompare(b.deal));
  for (const [done, job] of jobs.entries()) {
    await job.run();
    onProgress((done + 1) / jobs.length);
  }
  for (const filed of league) {
    const games = filed.games.filter((packed) => !unreplayable.has(`${filed.day}/${packed}`));
    checked.league.push({ ...filed, games });
  }
  return checked;
}
