import { discardsFrom, without } from '../table/cards.ts';
import { distanceOf, nearestPlans } from '../table/distance.ts';
import { holdingOf } from '../table/holding.ts';
import type { TableCard } from '../table/types.ts';
import {
  afterDrawing,
  afterNextCard,
  afterThrowing,
  byCost,
  type Forecast,
  forecastOf,
  prizeIn,
  withRiskOfThrowing,
} from './forecast.ts';
import { outsByDiscard } from './outs.ts';
import { type Networks, prospectsOf, type Situation, situationOf } from './prospects.ts';
import type { Bot, Draw } from './types.ts';

export interface Option<Choice> extends Forecast {
  readonly choice: Choice;
}

/** The search's budget is set here, in hands and not in time, so that every device makes the same moves. */
const LOOK_AHEAD = {
  /** Farther than this from a declaration, the first estimate is used alone. */
  distance: 3,
  discards: 4,
  /** How near the best a discard must be to be searched, as a share of the prize. */
  closeness: 0.05,
  /** The weight of the search against the first estimate. */
  trust: 0.8,
};

export function expertWith(networks: Networks): Bot {
  return {
    draw: (view) => chooseDraw(situationOf(view, networks)),
    discard: (view) => chooseDiscard(situationOf(view, networks)),
  };
}

/** The piles, the better one first. */
export function drawOptions(situation: Situation): Option<Draw>[] {
  const { hand, open } = situation.view;
  const options: Option<Draw>[] = [{ choice: 'closed', ...afterNextCard(hand, situation).closed }];
  if (open) options.push({ choice: 'open', ...afterDrawing([...hand, open], open, situation) });
  return options.sort(byCost);
}

/** Every card that may be given up, the best at first sight first. */
export function discardOptions(situation: Situation): Option<TableCard>[] {
  const { hand, took, wild } = situation.view;
  const holding = holdingOf(hand, situation.view);
  const outs = outsByDiscard(holding, nearestPlans(holding));
  return discardsFrom(hand, took, wild)
    .map((choice) => ({ choice, ...afterThrowing(hand, choice, situation, outs.get(choice)) }))
    .sort(byCost);
}

function chooseDraw(situation: Situation): Draw {
  const { hand, open, dropCost } = situation.view;
  const { win, points } = prospectsOf(hand, situation);
  // Most turns need no search: the open card is worse than no card, and even with none a drop would not pay.
  const standing = forecastOf(win, points, situation);
  const isTempting = open !== null && afterDrawing([...hand, open], open, situation).cost < standing.cost;
  if (!isTempting && (dropCost === null || points < dropCost)) return 'closed';
  const best = drawOptions(situation)[0]!;
  return dropCost !== null && best.points > dropCost ? 'drop' : best.choice;
}

function chooseDiscard(situation: Situation): TableCard {
  const { view, memory } = situation;
  const options = discardOptions(situation);
  const dearest = options[0]!.cost + LOOK_AHEAD.closeness * prizeIn(situation);
  const close = options.slice(0, LOOK_AHEAD.discards).filter(({ cost }) => cost < dearest);
  const isRace = memory.rivals.length === 1 && distanceOf(view.hand, view) <= LOOK_AHEAD.distance;
  return isRace && close.length > 1 ? bestOneTurnOn(close, situation) : options[0]!.choice;
}

function bestOneTurnOn(close: readonly Option<TableCard>[], situation: Situation): TableCard {
  const lines = close.map(({ choice }) => {
    const kept = without(situation.view.hand, choice);
    return { choice, now: prospectsOf(kept, situation), ahead: afterNextCard(kept, situation).either };
  });
  // Looking ahead takes the next turn for granted. The two estimates together tell how likely it is to come.
  const total = (when: 'now' | 'ahead') => lines.reduce((sum, line) => sum + line[when].win, 0);
  const reached = total('now') < total('ahead') ? total('now') / total('ahead') : 1;
  const blend = (now: number, ahead: number) => now + LOOK_AHEAD.trust * (ahead - now);
  const weighed = lines.map(({ choice, now, ahead }) => {
    const win = blend(now.win, reached * ahead.win);
    const points = blend(now.points, reached * ahead.points + (1 - reached) * now.pointsNow);
    return { choice, ...withRiskOfThrowing({ ...now, win, points }, choice, situation) };
  });
  return weighed.sort(byCost)[0]!.choice;
}
