import type { SeatView } from '../../../src/engine/table/types.ts';
import { cards } from '../table/support.ts';

/** Seat 0's view on the first turn of a two-player Classic deal with 8s wild. */
export function viewWith(hand: string, changes: Partial<SeatView> = {}): SeatView {
  return {
    rules: 'classic',
    players: 2,
    seat: 0,
    cut: '8S',
    wild: '8',
    starter: changes.open ?? 'QH',
    out: [],
    hand: cards(hand),
    open: null,
    took: null,
    dropCost: null,
    turns: [],
    ...changes,
  };
}
