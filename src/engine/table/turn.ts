import type { Outcome } from '../cards/types.ts';
import { HAND_SIZE, without } from './cards.ts';
import { type Deal, dropScore, INVALID_DECLARATION, nextSeat, openCard, type Player } from './deal.ts';
import { judge } from './meld.ts';
import { leastPoints } from './points.ts';
import type { Cards, DealMove, DealResult, Score, TableCard, TableRefusal, Turn } from './types.ts';

const MOST_TURNS = 300;

type Played = Outcome<Deal, TableRefusal>;

const accept = (state: Deal): Played => ({ ok: true, state });
const refuse = (refusal: TableRefusal): Played => ({ ok: false, refusal });

/** Makes a move for the seat whose turn it is. */
export function playInDeal(deal: Deal, move: DealMove): Played {
  if (deal.result) return refuse('deal-over');
  if ('card' in move) return giveUp(deal, move.card, move.kind === 'declare' ? move.groups : null);
  if (deal.took !== null) return refuse('already-drawn');
  if (move.kind === 'drop') {
    const dropped = withMover(deal, { status: 'dropped', fixed: dropScore(deal) });
    return accept(endTurn(dropped, { seat: deal.turn, dropped: true }));
  }
  const card = move.kind === 'open' ? openCard(deal) : deal.closed[0]!;
  if (card === null) return refuse('joker-stays');
  const drawn = withMover(deal, { hand: [...deal.players[deal.turn]!.hand, card] });
  return move.kind === 'open'
    ? accept({ ...drawn, took: card, pile: deal.pile.slice(0, -1) })
    : accept({ ...drawn, took: 'closed', closed: deal.closed.slice(1) });
}

/** Why the seat to move can neither discard this card nor put it aside, if it cannot. */
export function giveUpRefusal(hand: Cards, took: Deal['took'], card: TableCard): TableRefusal | null {
  if (took === null) return 'draw-first';
  if (!hand.includes(card)) return 'not-in-hand';
  return card === took ? 'just-taken' : null;
}

/** Discards the card, or with groups puts it aside and declares. */
function giveUp(deal: Deal, card: TableCard, groups: readonly Cards[] | null): Played {
  const held = deal.players[deal.turn]!.hand;
  const refusal = giveUpRefusal(held, deal.took, card);
  if (refusal) return refuse(refusal);
  const hand = without(held, card);
  const thrown = { ...withMover(deal, { hand }), took: null, pile: [...deal.pile, card] };
  const turn = { seat: deal.turn, took: deal.took!, threw: card };
  if (!groups) return accept(endTurn(thrown, turn));

  const shown = groups.flat();
  if (shown.length !== HAND_SIZE || without(hand, ...shown).length > 0) return refuse('not-the-hand');
  if (judge(groups, deal).fault === null) {
    return accept(
      finish({ ...thrown, turns: [...deal.turns, turn], declared: groups }, 'declared', deal.turn),
    );
  }
  const status = deal.rules === 'club' ? 'put-out' : 'playing';
  return accept(
    endTurn(withMover(thrown, { status, fixed: INVALID_DECLARATION }), { ...turn, invalid: true }),
  );
}

function withMover(deal: Deal, change: Partial<Player>): Deal {
  return { ...deal, players: deal.players.with(deal.turn, { ...deal.players[deal.turn]!, ...change }) };
}

function endTurn(before: Deal, turn: Turn): Deal {
  const deal = { ...before, turns: [...before.turns, turn] };
  const isIn = deal.players.map(({ status }) => status === 'playing');
  const next = nextSeat(deal.turn, isIn);
  if (isIn.filter(Boolean).length === 1) return finish(deal, 'last-in', next);
  const reshuffles = deal.turns.filter((each) => 'reshuffled' in each).length;
  if (deal.turns.length - reshuffles >= MOST_TURNS) return finish(deal, 'turn-limit', null);
  if (deal.closed.length > 0) return { ...deal, turn: next };
  const order = deal.dealt.reshuffles[reshuffles];
  if (!order) return finish(deal, 'deck-spent', null);
  return {
    ...deal,
    turn: next,
    closed: order.map((place) => deal.pile[place]!),
    pile: deal.pile.slice(-1),
    turns: [...deal.turns, { reshuffled: true }],
  };
}

function finish(deal: Deal, ending: DealResult['ending'], winner: number | null): Deal {
  const scores = deal.players.map(({ hand, status, fixed }, seat): Score | null => {
    if (status === 'out' || fixed) return fixed;
    if (seat === winner) return { points: 0, reason: ending === 'declared' ? 'declared' : 'last-in' };
    return { points: leastPoints(hand, deal), reason: 'counted' };
  });
  return { ...deal, result: { ending, winner, scores } };
}
