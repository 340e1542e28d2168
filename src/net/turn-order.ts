import { readTableMove } from '../engine/table/notation.ts';
import type { TableView } from '../engine/table/types.ts';
import type { AskedMove } from './messages.ts';
import type { HostedTable } from './types.ts';

type Ruling = 'play' | 'played-already' | 'stale' | 'not-your-turn';

const isRejoin = (move: string): boolean => readTableMove(move).kind === 'rejoin';

/**
 * Whether a seat may make a move now; the engine then says if the move is legal. Between deals several people
 * decide at once, so there a move still holds after others have rejoined.
 */
export function ruleOn(table: HostedTable, view: TableView, seat: number, asked: AskedMove): Ruling {
  const moves = table.record?.moves ?? [];
  if (asked.match !== table.match || asked.count > moves.length) return 'stale';
  const since = moves.slice(asked.count);
  const move = readTableMove(asked.move);

  if (move.kind === 'next' || move.kind === 'rejoin') {
    if (move.kind === 'rejoin' && move.seat !== seat) return 'not-your-turn';
    if (since.includes(asked.move)) return 'played-already';
    return since.every(isRejoin) ? 'play' : 'stale';
  }
  if (since.length === 0) return view.turn === seat ? 'play' : 'not-your-turn';
  return table.lastMoves[seat] === asked.count && since[0] === asked.move ? 'played-already' : 'stale';
}

/** The people who may rejoin, and have neither done so nor asked for the next deal. */
export const undecidedAt = ({ seats, ready }: HostedTable, view: TableView | undefined): number[] =>
  view?.rejoinOffer?.seats.filter((seat) => !seats[seat]?.level && !ready.includes(seat)) ?? [];
