import type { OnProgress } from '../solver/types.ts';
import { type Deal, startDeal } from '../table/deal.ts';
import { LEVELS } from '../table/notation.ts';
import { playInDeal } from '../table/turn.ts';
import type { DealMove, Dealt, Level } from '../table/types.ts';
import { seatView } from '../table/view.ts';
import { BOTS, decide, moveFor } from './decide.ts';
import type { Bot, BotOutcome } from './types.ts';

/** Lets a bot in each seat finish the deal, and shows `watch` every move with the position after it. */
export function playWithBots(
  start: Deal,
  bots: readonly Bot[],
  watch?: (deal: Deal, move: DealMove) => void,
): Deal {
  let deal = start;
  while (!deal.result) {
    const view = seatView(deal);
    const move = moveFor(decide(bots[deal.turn]!, view), view);
    const outcome = playInDeal(deal, move);
    if (!outcome.ok) throw new RangeError(`A bot's move is refused: ${outcome.refusal}.`);
    deal = outcome.state;
    watch?.(deal, move);
  }
  return deal;
}

/** How each bot fares in a seat with the same cards. `levels` is by seat, and medium plays for any person. */
export function botsInSeat(
  dealt: Dealt,
  seat: number,
  levels: readonly (Level | null)[],
  onProgress?: OnProgress,
): BotOutcome[] {
  const table = levels.map((level) => BOTS[level ?? 'medium']);
  return LEVELS.map((level, done) => {
    const bots = table.with(seat, BOTS[level]);
    const { result, turns } = playWithBots(startDeal(dealt), bots, () => onProgress?.(done / LEVELS.length));
    return {
      level,
      ...result!.scores[seat]!,
      turns: turns.filter((turn) => 'took' in turn && turn.seat === seat).length,
    };
  });
}
