import type { Level, TableRecord } from '../../src/engine/table/types.ts';
import * as table from '../../src/worker/table.ts';

export function step(record: TableRecord, move: string, viewer: number | null = 0) {
  const outcome = table.move(record, move, viewer);
  if (!outcome.ok) throw new Error(outcome.refusal);
  return outcome.state;
}

/** Plays a match to its end, with a bot of this level in seat 0 and medium in the others. */
export function finished(record: TableRecord, level: Level = 'medium') {
  for (let view = table.view(record, null); view.phase !== 'match-over'; ) {
    const move = view.phase === 'deal-over' ? 'n' : table.botMove(record, view.turn === 0 ? level : 'medium');
    ({ record, view } = step(record, move, null));
  }
  return record;
}
