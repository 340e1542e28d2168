import type { Outcome } from '../engine/cards/types.ts';
import { readTableMove } from '../engine/table/notation.ts';
import type { TableEvent, TableRecord, TableRefusal, TableView } from '../engine/table/types.ts';
import { eventsOf, tableView } from '../engine/table/view.ts';
import { move as moveForOne } from './table.ts';
import { matchOf } from './table-cache.ts';

// What the host of a table across phones asks: each answer is for every seat at once.

export { botMove, finishedDeal } from './table.ts';

export function views(record: TableRecord): TableView[] {
  const match = matchOf(record);
  return match.totals.map((_, seat) => tableView(match, seat));
}

export function move(
  before: TableRecord,
  text: string,
): Outcome<{ record: TableRecord; views: TableView[]; events: TableEvent[][] }, TableRefusal> {
  const matchBefore = matchOf(before);
  const outcome = moveForOne(before, text, null);
  if (!outcome.ok) return outcome;
  const { record } = outcome.state;
  const matchAfter = matchOf(record);
  const events = matchAfter.totals.map((_, seat) =>
    eventsOf(matchBefore, readTableMove(text), matchAfter, seat),
  );
  return { ok: true, state: { record, views: views(record), events } };
}
