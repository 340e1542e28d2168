import { arrange } from './arrange.ts';
import { jokersFor } from './cards.ts';
import type { Deal } from './deal.ts';
import { judge, laidOut } from './meld.ts';
import type { RecordedMove } from './record.ts';
import type { Grouping, Replay, ReplayFrame, Showdown } from './types.ts';
import { eventsOf } from './view.ts';

/** Every hand of a finished deal. */
export function showdownOf(deal: Deal): Showdown {
  const { ending, winner, scores } = deal.result!;
  const hands = scores.flatMap((score, seat) =>
    score ? [{ ...score, seat, grouping: shown(deal, seat) }] : [],
  );
  return { ...faceOf(deal), ending, winner, hands };
}

/** A finished deal, from its moves, with every card face up. */
export function replayOf(moves: readonly RecordedMove[]): Replay {
  const dealt = moves[0]!.before.deal;
  const frames = moves.map(({ index, before, move, after }) => ({
    move: index,
    events: eventsOf(before, move, after, before.deal.turn),
    ...faceUp(after.deal),
  }));
  return { ...faceOf(dealt), frames: [{ move: null, events: [], ...faceUp(dealt) }, ...frames] };
}

const faceOf = ({ rules, wild, cut }: Deal) => ({ rules, wild, cut, jokers: jokersFor(wild) });

function faceUp(deal: Deal): Pick<ReplayFrame, 'hands' | 'closed' | 'pile'> {
  const hands = deal.seated.map((isIn, seat) => (isIn ? shown(deal, seat) : null));
  return { hands, closed: deal.closed, pile: deal.pile };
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
