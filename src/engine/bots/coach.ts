import { CARDS, codeOf, packFor, without } from '../table/cards.ts';
import { distanceOf } from '../table/distance.ts';
import { splitJokers } from '../table/meld.ts';
import type { RecordedMove } from '../table/record.ts';
import type { Cards, SeatView, TableMove } from '../table/types.ts';
import { seatView } from '../table/view.ts';
import { BOTS, decide, moveFor, NETWORKS } from './decide.ts';
import { discardOptions, drawOptions } from './expert.ts';
import { type Forecast, WON } from './forecast.ts';
import { type Situation, situationOf } from './prospects.ts';
import type { Advice, Slip } from './types.ts';

/** A move is clearly better if it saves this many points, or adds this much to the chance of winning. */
const CLEARLY = { points: 4, win: 0.06 };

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
function handAfter(move: TableMove, view: SeatView): Cards {
  if ('card' in move) return without(view.hand, move.card);
  if (move.kind !== 'open') return view.hand;
  const drawn = { ...view, hand: [...view.hand, view.open!], took: view.open, open: null, dropCost: null };
  return handAfter(moveFor(decide(BOTS.expert, drawn), drawn), drawn);
}

function forecastFor(move: TableMove, situation: Situation): Pick<Forecast, 'win' | 'points'> {
  if (move.kind === 'declare') return WON;
  if (move.kind === 'drop') return { win: 0, points: situation.view.dropCost! };
  if (move.kind === 'discard') return discardOptions(situation).find(({ choice }) => choice === move.card)!;
  return drawOptions(situation).find(({ choice }) => choice === move.kind)!;
}

/** Judges each move of these seats by what its player could see, not by how the cards then fell. */
export function slipsIn(moves: readonly RecordedMove[], seats: readonly number[]): Slip[] {
  return moves.flatMap(({ index, before: { deal }, move, after }) => {
    if (!seats.includes(deal.turn) || after.deal.declared) return [];
    // After an invalid declaration the score is settled, and no move can better it.
    if (deal.players[deal.turn]!.fixed) return [];
    const view = seatView(deal);
    return isSlip(move, view) ? { move: index, seat: deal.turn, played: move, better: advise(view) } : [];
  });
}

function isSlip(played: TableMove, view: SeatView): boolean {
  const best = moveFor(decide(BOTS.expert, view), view);
  if (played.kind === 'declare' || best.kind === 'declare') return true;
  const situation = situationOf(view, NETWORKS);
  const made = forecastFor(played, situation);
  const advised = forecastFor(best, situation);
  const saved = made.points - advised.points;
  // A drop is a matter of points alone: it always gives up the chance of winning.
  if (played.kind === 'drop' || best.kind === 'drop') return saved >= CLEARLY.points;
  return saved >= CLEARLY.points || advised.win - made.win >= CLEARLY.win;
}
