import type { BoardRecord } from '../../../src/engine/board/types.ts';
import { replay } from '../../../src/worker/board.ts';

export function reelOf(record: BoardRecord, from = 0) {
  const outcome = replay(record);
  if (!outcome.ok) throw new Error(outcome.refusal);
  return { record, frames: outcome.state, from };
}
