import type { SeatedTable } from './types.ts';

/** A table comes with the events of its last move, which are worth showing only after the table just before. */
export function following(before: SeatedTable | null, next: SeatedTable): SeatedTable {
  const isNextMove = before?.match === next.match && before.count + 1 === next.count;
  return isNextMove ? next : { ...next, events: [] };
}
