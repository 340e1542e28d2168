import type { BoardRecord, Mode } from '../../../../src/engine/board/types.ts';
import { replay } from '../../../../src/worker/board.ts';
import { played } from '../../../store/played.ts';

export const playedBoard = (mode: Mode, length?: number) =>
  played(mode, '2026-03-01', length).play as BoardRecord;

export function timelineOf(record: BoardRecord, from = 0) {
  const outcome = replay(record);
  if (!outcome.ok) throw new Error(outcome.refusal);
  return { record, frames: outcome.state, from };
}
