import type { DealMove, SeatView } from '../table/types.ts';
import { BOTS, decide, moveFor, NETWORKS } from './decide.ts';
import { discardOptions, drawOptions } from './expert.ts';
import { type Forecast, WON } from './forecast.ts';
import { type Situation, situationOf } from './prospects.ts';
import { reasonFor } from './reason.ts';
import type { Advice } from './types.ts';

/** The expert's move, with its reason. */
export function advise(view: SeatView): Advice {
  const move = moveFor(decide(BOTS.expert, view), view);
  return { move, reason: reasonFor(move, situationOf(view, NETWORKS)) };
}

export function forecastFor(move: DealMove, situation: Situation): Pick<Forecast, 'win' | 'points'> {
  if (move.kind === 'declare') return WON;
  if (move.kind === 'drop') return { win: 0, points: situation.view.dropCost! };
  if (move.kind === 'discard') return discardOptions(situation).find(({ choice }) => choice === move.card)!;
  return drawOptions(situation).find(({ choice }) => choice === move.kind)!;
}
