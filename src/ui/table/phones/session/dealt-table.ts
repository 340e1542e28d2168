import type { TableView } from '../../../../engine/table/types.ts';
import type { SeatedTable } from '../../../../net/types.ts';

/** A table that has left its lobby. */
export interface DealtTable extends SeatedTable {
  readonly view: TableView;
  /** It stands for the end of a deal that this device did not see, and is good only for that deal's result. */
  readonly isMissed?: true;
}

export const isDealt = (table: SeatedTable | null): table is DealtTable => Boolean(table?.view);

export const isSameDeal = (one: DealtTable, other: DealtTable): boolean =>
  one.match === other.match && one.view.deal === other.view.deal;

/** Whether no move lies between the two. Who is there may still differ. */
export const isAtSameMove = (one: DealtTable, other: DealtTable): boolean =>
  one.match === other.match && one.count === other.count;
