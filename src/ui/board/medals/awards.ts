import type { BoardSetup } from '../../../engine/board/types.ts';
import { finishedRecord } from '../../../games/record.ts';
import { GAMES } from '../../../games/registry.ts';
import type { Award, BoardSummary } from '../../../games/types.ts';
import { storageTrouble } from '../../../store/database.ts';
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

/** Awards the medals of games whose tab was closed before their targets were ready, or that storage took late. */
export async function storePendingMedals(): Promise<void> {
  for (const pending of await listPendingMedals()) await award(pending).catch(console.error);
}

/** What a finished game earned. Nothing, if the search for its deal's targets was stopped or failed. */
export async function boardAward(setup: BoardSetup, summary: BoardSummary): Promise<Award | undefined> {
  const targets = await targetsJob(setup).run();
  if (!targets) return undefined;
  const over = GAMES[setup.mode].isWon(summary) ? 'won' : 'ended';
  const medal = (await solverEngine.medalFor(targets, { ...summary, over })) ?? undefined;
  return { medal, par: 'par' in targets ? targets.par : undefined };
}

/** It judges the stored result, which may have come from a backup and not from the game on screen. */
async function award(pending: PendingMedal): Promise<void> {
  const { mode, id } = pending;
  const result = await readResult(mode, id);
  if (result) {
    const found = await boardAward({ mode, ...finishedRecord(result, id, result.moves) }, result);
    if (!found) return;
    if (found.medal !== result.medal || found.par !== result.par) await awardMedal(mode, id, found);
  }
  // Otherwise the result, or its medal, may have yet to reach storage.
  if (!storageTrouble.peek()) await removePendingMedal(pending);
}
