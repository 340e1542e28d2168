import type { GameRecord, Result, Slot, Summary } from '../../daily/types.ts';
import { challengeKey } from '../challenges.ts';
import { resultKey } from '../results.ts';
import { type AnyPlay, type Save, saveKey } from '../saves.ts';
import { type Backup, BackupRefusal, type Contents, canonical } from './format.ts';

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

export const recordOf = (result: Result): GameRecord => ({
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
  const total = results.length + saves.length + challenges.length;
  let done = 0;

  async function counted(judging: Promise<Verdict>) {
    const verdict = await judging;
    onProgress(++done / total);
    return verdict;
  }

  function fail(key: string, record: unknown) {
    if (!backup.sealed) throw new BackupRefusal('bad-game', key);
    checked.aside.push({ key: `backup/${key}`, record });
  }

  for (const result of results) {
    const verdict = await counted(referee.judgeRecord(recordOf(result)));
    const agrees = typeof verdict === 'object' && canonical({ ...result, ...verdict }) === canonical(result);
    if (agrees) checked.results.push(result);
    else fail(resultKey(result.game, result.day), result);
  }
  for (const saved of saves) {
    const { slot, begun, hints, play } = saved;
    const verdict = await counted(referee.judgePlay(slot, play));
    const summary = typeof verdict === 'object' ? verdict : undefined;
    if (verdict === 'illegal') fail(saveKey(slot), saved);
    else checked.saves.push({ slot, save: { version: 1, revision: 1, begun, hints, play, summary } });
  }
  for (const challenge of challenges) {
    const verdict = await counted(referee.judgeRecord(challenge));
    if (typeof verdict === 'object' && verdict.score === challenge.score) checked.challenges.push(challenge);
    else fail(challengeKey(challenge), challenge);
  }
  return checked;
}
