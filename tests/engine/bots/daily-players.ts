import { BOTS, decide, moveFor } from '../../../src/engine/bots/decide.ts';
import type { Bot } from '../../../src/engine/bots/types.ts';
import { finishedDeals } from '../../../src/engine/table/finished.ts';
import { applyMove, startMatch } from '../../../src/engine/table/match.ts';
import { dailyRecord, writeTableMove } from '../../../src/engine/table/notation.ts';
import type { DealMove, Rules, SeatView, TableMove } from '../../../src/engine/table/types.ts';
import { isFirstTurn, seatView } from '../../../src/engine/table/view.ts';

export type Player = (view: SeatView) => DealMove;

const playingAs =
  (bot: Bot): Player =>
  (view) =>
    moveFor(decide(bot, view), view);

const medium = playingAs(BOTS.medium);
const expert = playingAs(BOTS.expert);

/** Ways to play the daily deal: the bots', and some that try for a medal without the work. */
export const PLAYERS = {
  easy: playingAs(BOTS.easy),
  medium,
  expert,
  'expert, never dropping': (view) => expert({ ...view, dropCost: null }),
  'drops at once': () => ({ kind: 'drop' }),
  'drops after one expert turn': (view) =>
    isFirstTurn(view) ? expert({ ...view, dropCost: null }) : { kind: 'drop' },
  'declares at once': (view) => {
    const move = medium(view);
    return move.kind === 'discard' && isFirstTurn(view)
      ? moveFor({ do: 'declare', card: move.card }, view)
      : move;
  },
  'throws what it draws': playingAs({ draw: () => 'closed', discard: ({ hand }) => hand.at(-1)! }),
} satisfies Record<string, Player>;

/** A day's deal against the medium bot, with any tie-breaks. */
export function playDaily(id: string, rules: Rules, player: Player) {
  const moves: string[] = [];
  const record = { ...dailyRecord(id, moves), rules };
  let match = startMatch(record);
  while (match.winner === null) {
    const { deal } = match;
    const mover = deal.turn === 0 ? player : medium;
    const move: TableMove = deal.result ? { kind: 'next' } : mover(seatView(deal));
    const outcome = applyMove(match, move);
    if (!outcome.ok) throw new Error(outcome.refusal);
    match = outcome.state;
    moves.push(writeTableMove(move));
  }
  return { record, deals: finishedDeals(record)!, points: match.totals[0]!, isWon: match.winner === 0 };
}
