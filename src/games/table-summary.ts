import type { TableView } from '../engine/table/types.ts';
import type { TableSummary } from './types.ts';

/** How a finished match went for seat 0. Its opponent is whoever else did best. */
export function tableSummary({ rules, seats, sheet, turns, winner }: TableView): TableSummary {
  const [score = 0, ...others] = seats.map((seat) => seat.total);
  const reason = sheet[0]?.scores[0]?.reason;
  const dropped = sheet.length === 1 && (reason === 'first-drop' || reason === 'middle-drop');
  const loss = dropped ? reason : 'lost';
  return {
    game: 'table',
    score,
    opponentScore: Math.min(...others),
    turns: turns.filter((turn) => 'took' in turn && turn.seat === 0).length,
    outcome: winner === 0 ? 'won' : loss,
    ...(rules === 'club' && { club: true }),
  };
}
