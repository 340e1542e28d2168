import type { BoardState } from '../board/state.ts';
import { replayed } from './replay.ts';
import type { MiniTargets } from './types.ts';

const MINI_OVER_PAR = { gold: 1, silver: 3 };

/** Not `Infinity`, which JSON cannot hold. */
const ANY_CLEARING = Number.MAX_SAFE_INTEGER;

/** It takes no search, since a Mini is dealt with its line at par. */
export function miniTargets(start: BoardState): MiniTargets {
  if (!start.parLine) throw new Error('Only a Mini that was dealt has targets.');
  const { moveList, state } = replayed(start, start.parLine);
  const par = state.shifts;
  return {
    mode: 'mini',
    par,
    crown: par,
    gold: par + MINI_OVER_PAR.gold,
    silver: par + MINI_OVER_PAR.silver,
    bronze: ANY_CLEARING,
    crownLine: moveList,
  };
}
