import { CARDS, codeOf, discardsFrom, without } from '../table/cards.ts';
import { nearestPlans } from '../table/distance.ts';
import { cardsAt, holdingOf } from '../table/holding.ts';
import type { Cards, SeatView, TableCard } from '../table/types.ts';
import { type Networks, prospectsOf, type Situation, situationOf } from './prospects.ts';
import type { Bot, Draw } from './types.ts';

/** Where a choice is expected to lead. The expert takes the one with the lowest `cost`. */
export interface Forecast {
  readonly win: number;
  readonly points: number;
  readonly cost: number;
}

export interface Option<Choice> extends Forecast {
  readonly choice: Choice;
}

export const TUNE = { prize: 120, help: 0.1, look: 0, wide: 4, dropMargin: 0 };

export const WON: Forecast = { win: 1, points: 0, cost: 0 };

function forecast(win: number, points: number, { memory }: Situation): Forecast {
  return { win, points, cost: points + ((1 - win) * TUNE.prize) / memory.rivals.length };
}

/** For keeping these 13 cards and showing the next player `thrown`. */
function afterThrowing(kept: Cards, thrown: TableCard, situation: Situation): Forecast {
  const { win, points, pointsNow } = prospectsOf(kept, situation);
  return exposed(win, points, pointsNow, thrown, situation);
}

function exposed(win: number, points: number, pointsNow: number, thrown: TableCard, situation: Situation) {
  const { helps, finishes } = situation.reading;
  const finish = finishes[codeOf(thrown)]!;
  const risk = finish + Math.max(0, helps[codeOf(thrown)]! - finish) * TUNE.help;
  return forecast(win * (1 - risk), points + risk * (pointsNow - points), situation);
}

const byCost = (a: Forecast, b: Forecast): number => a.cost - b.cost;

/** For a hand of 14, trying only the discards that keep its distance. */
function afterDrawing(hand: Cards, took: SeatView['took'], situation: Situation): Forecast {
  const { view } = situation;
  const holding = holdingOf(hand, view);
  const plans = nearestPlans(holding);
  if (plans[0]!.distance === 0) return WON;
  const spare = cardsAt(
    holding,
    plans.reduce((bits, plan) => bits | plan.spare, 0),
  ).filter((card) => card !== took);
  const choices = spare.length > 0 ? spare : discardsFrom(hand, took, view.wild);
  return choices.map((card) => afterThrowing(without(hand, card), card, situation)).sort(byCost)[0]!;
}

function afterClosedCard(hand: Cards, situation: Situation): Forecast {
  let win = 0;
  let points = 0;
  for (const [code, chance] of situation.reading.draw.entries()) {
    if (chance === 0) continue;
    const after = afterDrawing([...hand, CARDS[code]!], 'closed', situation);
    win += chance * after.win;
    points += chance * after.points;
  }
  return forecast(win, points, situation);
}

export function drawOptions(situation: Situation): Option<Draw>[] {
  const { hand, open } = situation.view;
  const options: Option<Draw>[] = [{ choice: 'closed', ...afterClosedCard(hand, situation) }];
  if (open) options.push({ choice: 'open', ...afterDrawing([...hand, open], open, situation) });
  return options.sort(byCost);
}

export function discardOptions(situation: Situation): Option<TableCard>[] {
  const { hand, took, wild } = situation.view;
  const options = discardsFrom(hand, took, wild)
    .map((choice) => ({ choice, ...afterThrowing(without(hand, choice), choice, situation) }))
    .sort(byCost);
  if (!TUNE.look) return options;
  const close = options.filter((o, i) => i < TUNE.look && o.cost < options[0]!.cost + TUNE.wide);
  if (close.length < 2) return options;
  return close
    .map((o) => {
      const kept = without(hand, o.choice);
      const ahead = afterClosedCard(kept, situation);
      const deep = exposed(
        ahead.win,
        ahead.points,
        prospectsOf(kept, situation).pointsNow,
        o.choice,
        situation,
      );
      return { ...o, cost: o.cost * 0.3 + deep.cost * 0.7 };
    })
    .sort(byCost);
}

export function expertWith(networks: Networks): Bot {
  return {
    draw(view) {
      const situation = situationOf(view, networks);
      const { hand, open, dropCost } = view;
      const now = prospectsOf(hand, situation);
      const mayDrop = dropCost !== null && now.points > dropCost - 3;
      const standing = forecast(now.win, now.points, situation);
      if (!mayDrop && (!open || afterDrawing([...hand, open], open, situation).cost > standing.cost))
        return 'closed';
      const [best] = drawOptions(situation);
      return dropCost !== null && best!.points > dropCost + TUNE.dropMargin ? 'drop' : best!.choice;
    },
    discard: (view) => discardOptions(situationOf(view, networks))[0]!.choice,
  };
}
