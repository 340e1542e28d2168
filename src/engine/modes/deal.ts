import { dealRummy } from '../board/deal.ts';
import type { Dealer } from '../board/state.ts';
import type { Mode } from '../board/types.ts';
import { dealMaze } from '../maze/deal.ts';
import { dealMini } from '../mini/deal.ts';
import { dealTwist } from '../twist/deal.ts';

const DEALERS: Record<Mode, Dealer> = { rummy: dealRummy, maze: dealMaze, twist: dealTwist, mini: dealMini };

/** Deals any board game, and so brings in the code of them all. The worker loads one dealer at a time instead. */
export const dealGame: Dealer = (setup) => DEALERS[setup.mode](setup);
