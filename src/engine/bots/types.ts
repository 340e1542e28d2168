import type { SeatView, TableCard } from '../table/types.ts';

export type Draw = 'closed' | 'open' | 'drop';

export type Decision =
  { readonly do: Draw } | { readonly do: 'discard' | 'declare'; readonly card: TableCard };

/** A way of playing. It is not asked for a discard when the hand can be declared. */
export interface Bot {
  readonly draw: (view: SeatView) => Draw;
  readonly discard: (view: SeatView) => TableCard;
}
