import { CARDS, codeOf, packFor, without } from '../table/cards.ts';
import { distanceOf } from '../table/distance.ts';
import { splitJokers } from '../table/meld.ts';
import type { Cards, DealMove, SeatView } from '../table/types.ts';
import { BOTS, decide, moveFor, NETWORKS } from './decide.ts';
import { discardOptions, drawOptions } from './expert.ts';
import { type Forecast, WON } from './forecast.ts';
import { type Situation, situationOf } from './prospects.ts';
import type { Advice } from './types.ts';

/** The expert's move, with the cards that explain it. */
export function advise(view: SeatView): Advice {
  const move = moveFor(decide(BOTS.expert, view), view);
  const situation = situationOf(view, NETWORKS);
  const { histories, rivals, unseen } = situation.memory;
  const hand = handAfter(move, view);
  const distance = distanceOf(hand, view);
  const notInHand = without(packFor(view.rules, view.players), ...hand);
  const helpful = CARDS.filter(
    (card) => notInHand.includes(card) && distanceOf([...hand, card], view) < distance,
  );
  const { points } = move.kind === 'drop' ? drawOptions(situation)[0]! : forecastFor(move, situation);
  return {
    move,
    distance,
    wanted: splitJokers(helpful, view.wild)
      .flat()
      .map((card) => ({ card, unseen: unseen[codeOf(card)]! })),
    next: { seat: rivals[0]!, collected: histories[rivals[0]!]!.held },
    expectedPoints: points,
  };
}

/** After the open card, the hand is the one that the coach's next discard would leave. */
function handAfter(move: DealMove, view: SeatView): Cards {
  if ('card' in move) return without(view.hand, move.card);
  if (move.kind !== 'open') return view.hand;
  const drawn = { ...view, hand: [...view.hand, view.open!], took: view.open, open: null, dropCost: null };
  return handAfter(moveFor(decide(BOTS.expert, drawn), drawn), drawn);
}

export function forecastFor(move: DealMove, situation: Situation): Pick<Forecast, 'win' | 'points'> {
  if (move.kind === 'declare') return WON;
  if (move.kind === 'drop') return { win: 0, points: situation.view.dropCost! };
  if (move.kind === 'discard') return discardOptions(situation).find(({ choice }) => choice === move.card)!;
  return drawOptions(situation).find(({ choice }) => choice === move.kind)!;
}
