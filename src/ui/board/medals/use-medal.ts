import type { BoardTurn } from '../../../engine/board/types.ts';
import type { Medal } from '../../../engine/solver/types.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { solverEngine, targetsJob } from './targets.ts';

/** A finished game's medal: `null` for none, and `undefined` until the targets are known. */
export function useMedal({ play, view }: BoardTurn): Medal | null | undefined {
  const targets = targetsJob(play).answer.value;
  return useLoaded(async () => targets && solverEngine.medalFor(targets, view), [targets, view]);
}
