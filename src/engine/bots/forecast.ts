import { CARDS, codeOf, discardsFrom, without } from '../table/cards.ts';
import { nearestPlans } from '../table/distance.ts';
import { holdingOf } from '../table/holding.ts';
import type { Cards, SeatView, TableCard } from '../table/types.ts';
import { type Outs, outsByDiscard } from './outs.ts';
import { type Prospects, prospectsOf, type Situation } from './prospects.ts';

/** Where a choice is expected to lead. The expert takes the one with the lowest `cost`. */
export interface Forecast {
  readonly win: number;
  readonly points: number;
  readonly cost: number;
}

/**
 * What winning a deal is worth, in points. Against one player the expert plays to win, the more so under Club
 * rules, where the drop is there to limit its losses. Against several, luck picks the winner and points matter most.
 */
const PRIZES = { classic: 200, club: 1500, crowd: 10 };

export const WON: Forecast = { win: 1, points: 0, cost: 0 };

export const byCost = (a: Forecast, b: Forecast): number => a.cost - b.cost;

export function prizeIn({ view, memory }: Situation): number {
  return PRIZES[memory.rivals.length === 1 ? view.rules : 'crowd'];
}

export function forecastOf(win: number, points: number, situation: Situation): Forecast {
  return { win, points, cost: points + (1 - win) * prizeIn(situation) };
}

/** Allows for the next player taking the card thrown. */
export function withRiskOfThrowing(
  { win, points, pointsNow }: Prospects,
  thrown: TableCard,
  situation: Situation,
): Forecast {
  const risk = situation.reading.risk[codeOf(thrown)]!;
  return forecastOf(win * (1 - risk), points + risk * (pointsNow - points), situation);
}

export function afterThrowing(hand: Cards, thrown: TableCard, situation: Situation, outs?: Outs): Forecast {
  return withRiskOfThrowing(prospectsOf(without(hand, thrown), situation, outs), thrown, situation);
}

/** For a hand of 14, after the best of the discards that keep its distance. */
export function afterDrawing(hand: Cards, took: SeatView['took'], situation: Situation): Forecast {
  const holding = holdingOf(hand, situation.view);
  const plans = nearestPlans(holding);
  if (plans[0]!.distance === 0) return WON;
  const spare = [...outsByDiscard(holding, plans)].filter(([card]) => card !== took);
  const [best] = spare.map(([card, outs]) => afterThrowing(hand, card, situation, outs)).sort(byCost);
  return best ?? afterThrowing(hand, discardsFrom(hand, took, situation.view.wild)[0]!, situation);
}

/** For a hand of 13: with a closed card, and with the better of that and whatever will lie open. */
export function afterNextCard(hand: Cards, situation: Situation): Record<'closed' | 'either', Forecast> {
  const { draw, offer } = situation.reading;
  const byCard = CARDS.map((card, code) =>
    offer[code]! > 0 ? afterDrawing([...hand, card], 'closed', situation) : WON,
  );
  const closed = expectation(byCard, draw, situation);
  const chosen = byCard.map((open) => (open.cost < closed.cost ? open : closed));
  return { closed, either: expectation(chosen, offer, situation) };
}

function expectation(
  byCard: readonly Forecast[],
  chances: readonly number[],
  situation: Situation,
): Forecast {
  const mean = (field: 'win' | 'points') =>
    byCard.reduce((sum, each, code) => sum + chances[code]! * each[field], 0);
  return forecastOf(mean('win'), mean('points'), situation);
}
