import { dealGame } from '../engine/modes/deal.ts';
import { solverCalls } from './solver-calls.ts';

/** For tests and tools, which call these directly and for any game. The worker loads one game at a time. */
export const { targets, hint, miniHint, review, medalFor } = solverCalls(dealGame);
