import type { Mode } from '../../../engine/board/types.ts';
import type { SolverLine } from '../../games/review-route.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { BOARD_MODES } from './registry.ts';

/** What a whole game of the solver's is called, on its button and over its replay. */
export const lineName = (mode: Mode, line: SolverLine): string =>
  solverWords.value[BOARD_MODES[mode].hasExactPar ? 'parLine' : (`${line}Line` as const)];
