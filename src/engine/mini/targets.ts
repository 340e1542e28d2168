import { formatMove } from '../board/notation.ts';
import type { Puzzle } from './scramble.ts';
import type { MiniTargets } from './types.ts';

const GOLD_OVER_PAR = 1;
const SILVER_OVER_PAR = 3;

/** Not `Infinity`, which JSON cannot hold. */
const ANY_CLEARING = Number.MAX_SAFE_INTEGER;

export const miniTargets = ({ par, line }: Puzzle): MiniTargets => ({
  mode: 'mini',
  par,
  crown: par,
  gold: par + GOLD_OVER_PAR,
  silver: par + SILVER_OVER_PAR,
  bronze: ANY_CLEARING,
  crownLine: line.map(formatMove),
});
