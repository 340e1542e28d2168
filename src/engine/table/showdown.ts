import { arrange } from './arrange.ts';
import { jokersFor } from './cards.ts';
import { type Deal, startDeal } from './deal.ts';
import { stepsOf } from './finished.ts';
import { judge, laidOut } from './meld.ts';
import type { FinishedDeal, Grouping, Replay, ReplayFrame, Showdown, TableEvent } from './types.ts';
import { dealEvents } from './view.ts';

/** Every hand of a finished deal. */
export function showdownOf(deal: Deal): Showdown {
  const { ending, winner, scores } = deal.result!;
  const hands = scores.flatMap((score, seat) =>
    score ? [{ ...score, seat, grouping: shown(deal, seat) }] : [],
  );
  return { ...faceOf(deal), ending, winner, hands };
}

/** A finished deal, move by move, with every card face up. */
export function replayOf(finished: FinishedDeal): Replay {
  const { dealt, moves } = finished;
  const start = startDeal(dealt);
  const frames = stepsOf(finished).map((step) => frameOf(step.after, dealEvents(step, step.before.turn)));
  return { dealt, moves, ...faceOf(start), frames: [frameOf(start, []), ...frames] };
}

const faceOf = ({ rules, wild, cut }: Deal) => ({ rules, wild, cut, jokers: jokersFor(wild) });

function frameOf(deal: Deal, events: readonly TableEvent[]): ReplayFrame {
  const { turn, took, closed, pile } = deal;
  const statuses = deal.players.map(({ status }) => status);
  const hands = statuses.map((status, seat) => (status === 'out' ? null : shown(deal, seat)));
  return { events, turn, took, statuses, hands, closed, pile };
}

/** A declared hand keeps its owner's groups; any other gets the cheapest. */
function shown(deal: Deal, seat: number): Grouping {
  if (deal.declared && seat === deal.turn) {
    const laid = deal.declared.map((group) => laidOut(group, deal));
    return judge(laid, deal);
  }
  const { groups, aside } = arrange(deal.players[seat]!.hand, deal, deal.took);
  return judge([...groups.map(({ cards }) => cards), ...(aside ? [[aside]] : [])], deal);
}
