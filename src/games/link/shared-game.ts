import { finishedRecord } from '../record.ts';
import type { Result } from '../types.ts';
import type { SharedGame } from './types.ts';

export const sharedGameOf = (result: Result): SharedGame => ({
  ...finishedRecord(result, result.day, result.moves),
  hints: result.hints,
});
