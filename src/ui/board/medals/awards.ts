import { type Claim, dropClaim, listClaims, putClaim } from '../../../store/pending-medals.ts';
import { awardMedal, readResult } from '../../../store/results.ts';
import { solverEngine, targetsJob } from './targets.ts';

/** Stores a daily result's medal and par, whether or not the player stays to see them. */
export function claimMedal(claim: Claim): void {
  void putClaim(claim);
  award(claim).catch(console.error);
}

/** Awards the medals of games whose tab was closed before their targets were ready. */
export async function awardOwedMedals(): Promise<void> {
  for (const claim of await listClaims()) await award(claim).catch(console.error);
}

/** It judges the stored result, which may have come from a backup and not from the game on screen. */
async function award(claim: Claim): Promise<void> {
  const { mode, id } = claim;
  const result = await readResult(mode, id);
  if (result) {
    const targets = await targetsJob({ mode, id, tight: result.game === 'rummy' && result.tight }).run();
    if (!targets) return;
    const over = result.game === 'maze' && result.won ? 'won' : 'ended';
    const medal = (await solverEngine.medalFor(targets, { ...result, over })) ?? undefined;
    const par = targets.mode === 'maze' ? targets.par : undefined;
    if (medal !== result.medal || par !== result.par) await awardMedal(mode, id, { medal, par });
  }
  await dropClaim(claim);
}
