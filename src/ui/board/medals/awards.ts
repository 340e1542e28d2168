import { finishedRecord } from '../../../games/record.ts';
import { GAMES } from '../../../games/registry.ts';
import {
  addPendingMedal,
  listPendingMedals,
  type PendingMedal,
  removePendingMedal,
} from '../../../store/pending-medals.ts';
import { awardMedal, readResult } from '../../../store/results.ts';
import { solverEngine, targetsJob } from './targets.ts';

/** Stores a daily result's medal and par, whether or not the player stays to see them. */
export function storeMedal(pending: PendingMedal): void {
  void addPendingMedal(pending);
  award(pending).catch(console.error);
}

/** Awards the medals of games whose tab was closed before their targets were ready. */
export async function storePendingMedals(): Promise<void> {
  for (const pending of await listPendingMedals()) await award(pending).catch(console.error);
}

/** It judges the stored result, which may have come from a backup and not from the game on screen. */
async function award(pending: PendingMedal): Promise<void> {
  const { mode, id } = pending;
  const result = await readResult(mode, id);
  if (result) {
    const targets = await targetsJob({ mode, ...finishedRecord(result, id, result.moves) }).run();
    if (!targets) return;
    const over = GAMES[mode].isWon(result) ? 'won' : 'ended';
    const medal = (await solverEngine.medalFor(targets, { ...result, over })) ?? undefined;
    const par = 'par' in targets ? targets.par : undefined;
    if (medal !== result.medal || par !== result.par) await awardMedal(mode, id, { medal, par });
  }
  await removePendingMedal(pending);
}
