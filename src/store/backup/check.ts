import type { GameRecord, Result, Slot, Summary } from '../../games/types.ts';
import { challengeKey } from '../challenges.ts';
import { resultKey } from '../results.ts';
import { type AnyPlay, type Save, saveKey } from '../saves.ts';
import { type Backup, BackupRefusal, type Contents, canonical, type SavedGame } from './format.ts';

/** How the engine finds a game. */
export type Verdict = Summary | 'unfinished' | 'illegal';

/** The engine, as the store needs it. */
interface Referee {
  judgeRecord(record: GameRecord): Promise<Verdict>;
  judgePlay(slot: Slot, play: AnyPlay): Promise<Verdict>;
}

/** A backup whose every game has been replayed. */
export interface Checked extends Omit<Contents, 'saves'> {
  readonly saves: { readonly slot: Slot; readonly save: Save }[];
}

const recordOf = (result: Result): GameRecord => ({
  game: result.game,
  id: result.day,
  tight: result.game === 'rummy' && result.tight,
  moves: result.moves,
});

/**
 * Replays every game. One that fails refuses the file, unless the file is sealed: then the game was already
 * unreadable when it was exported, and it is set aside so that it does not cost the player all the others.
 */
export async function checkBackup(
  backup: Backup,
  referee: Referee,
  onProgress: (share: number) => void,
): Promise<Checked> {
  const { settings, results, saves, challenges } = backup;
  const checked: Checked = { settings, results: [], saves: [], challenges: [], aside: [...backup.aside] };

  function fail(key: string, record: unknown) {
    if (!backup.sealed) throw new BackupRefusal('bad-game', key);
    checked.aside.push({ key: `backup/${key}`, record });
  }

  async function checkResult(result: Result) {
    const verdict = await referee.judgeRecord(recordOf(result));
    const agrees = typeof verdict === 'object' && canonical({ ...result, ...verdict }) === canonical(result);
    if (agrees) checked.results.push(result);
    else fail(resultKey(result.game, result.day), result);
  }

  async function checkSave(saved: SavedGame) {
    const { slot, begun, hints, play } = saved;
    const verdict = await referee.judgePlay(slot, play);
    const summary = typeof verdict === 'object' ? verdict : undefined;
    if (verdict === 'illegal') fail(saveKey(slot), saved);
    else checked.saves.push({ slot, save: { version: 1, revision: 1, begun, hints, play, summary } });
  }

  async function checkChallenge(challenge: Contents['challenges'][number]) {
    const verdict = await referee.judgeRecord(challenge);
    if (typeof verdict === 'object' && verdict.score === challenge.score) checked.challenges.push(challenge);
    else fail(challengeKey(challenge), challenge);
  }

  // Deal by deal, since the worker remembers its latest game, and a day's result and save are the same one.
  const jobs = [
    ...results.map((result) => ({ deal: result.game + result.day, run: () => checkResult(result) })),
    ...saves.map((saved) => ({ deal: saved.slot.game + saved.slot.id, run: () => checkSave(saved) })),
    ...challenges.map((each) => ({ deal: each.game + each.id, run: () => checkChallenge(each) })),
  ].sort((a, b) => a.deal.localeCompare(b.deal));
  for (const [done, job] of jobs.entries()) {
    await job.run();
    onProgress((done + 1) / jobs.length);
  }
  return checked;
}
