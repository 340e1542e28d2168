import { dealGame } from '../engine/modes/deal.ts';
import { boardCalls } from './board-calls.ts';

/** For tests and tools, which call these directly and for any game. The worker loads one game at a time. */
export const { open, act, judge, replay } = boardCalls(dealGame);
