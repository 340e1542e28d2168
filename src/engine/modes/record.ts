import { lastStateOf } from '../board/record.ts';
import type { BoardState } from '../board/state.ts';
import type { BoardRecord } from '../board/types.ts';
import { dealGame } from './deal.ts';

/** Where a record of any board game leads. Throws if it does not replay. */
export const stateOf = (record: BoardRecord): BoardState => lastStateOf(record, dealGame);
