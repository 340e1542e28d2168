import { playOut } from './game.ts';
import { parseMove, rulesNameOf } from './notation.ts';
import type { BoardState, Dealer } from './state.ts';
import type { BoardRecord, Refusal } from './types.ts';

/** The last record that was replayed. Play moves on from it one move at a time, so little is done twice. */
let latest: { setup: string; moves: readonly string[]; states: readonly BoardState[] } | undefined;

/** The state after each move, the start first, up to the first refusal. Throws on a bad id or bad notation. */
export function replayRecord(
  record: BoardRecord,
  deal: Dealer,
): {
  states: readonly BoardState[];
  refusal: Refusal | null;
} {
  const setup = `${rulesNameOf(record)}/${record.id}`;
  if (latest?.setup !== setup) latest = { setup, moves: [], states: [deal(record)] };

  let shared = 0;
  while (shared < latest.moves.length && latest.moves[shared] === record.moves[shared]) shared++;
  const rest = playOut(latest.states[shared]!, record.moves.slice(shared).map(parseMove));
  const states = [...latest.states.slice(0, shared), ...rest.states];
  latest = { setup, moves: record.moves.slice(0, states.length - 1), states };
  return { states, refusal: rest.refusal };
}

/** As `replayRecord`, for a record that is known to be good: a refused move throws too. */
export function statesOf(record: BoardRecord, deal: Dealer): readonly BoardState[] {
  const { states, refusal } = replayRecord(record, deal);
  if (refusal) throw new Error(`Move ${states.length} of the record is refused: ${refusal}`);
  return states;
}

export const lastStateOf = (record: BoardRecord, deal: Dealer): BoardState => statesOf(record, deal).at(-1)!;
