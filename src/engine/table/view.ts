import { jokersFor } from './cards.ts';
import { type Deal, dropScore, openCard } from './deal.ts';
import type { DealStep } from './finished.ts';
import { dealsOf, type Match } from './match.ts';
import type { SeatView, TableEvent, TableMove, TableView } from './types.ts';

/** What the seat to move knows. */
export function seatView(deal: Deal): SeatView {
  const { rules, wild, cut, starter, took, turns } = deal;
  return {
    rules,
    players: deal.players.length,
    seat: deal.turn,
    cut,
    wild,
    starter,
    out: deal.players.flatMap(({ status }, seat) => (status === 'playing' ? [] : [seat])),
    hand: deal.players[deal.turn]!.hand,
    open: openCard(deal),
    took,
    dropCost: dropScore(deal)?.points ?? null,
    turns,
  };
}

/** The same, from the table as the viewer is shown it. What was drawn, and what may be, is the mover's. */
export function seatViewOf(view: TableView): SeatView {
  const { rules, wild, cut, starter, seat, seats, hand, took, dropCost, turns } = view;
  if (seat === null) throw new RangeError('An onlooker has no seat.');
  const out = seats.flatMap(({ status }, each) => (status === 'playing' ? [] : [each]));
  const open = view.canTakeOpen ? view.pile.at(-1)! : null;
  return { rules, players: seats.length, seat, cut, wild, starter, out, hand, open, took, dropCost, turns };
}

export const isFirstTurn = ({ turns, seat }: SeatView): boolean =>
  !turns.some((turn) => 'seat' in turn && turn.seat === seat);

export function tableView(match: Match, seat: number | null): TableView {
  const { rules, wild, cut, starter, pile, turn, took, turns, players, closed } = match.deal;
  return {
    rules,
    wild,
    format: match.setup.format,
    seat,
    deal: match.earlier.length,
    tieBreak: match.tieBreak,
    phase: phaseOf(match),
    turn,
    hand: seat === null ? [] : (players[seat]?.hand ?? []),
    jokers: jokersFor(wild),
    cut,
    starter,
    pile,
    canTakeOpen: openCard(match.deal) !== null,
    took,
    closed: closed.length,
    dropCost: dropScore(match.deal)?.points ?? null,
    turns,
    seats: players.map(({ status, hand, fixed }, each) => ({
      status: match.contending[each] ? status : 'out',
      cards: hand.length,
      fixed: fixed?.points ?? null,
      total: match.totals[each]!,
    })),
    sheet: dealsOf(match).flatMap(({ result }) => result ?? []),
    rejoining: match.setup.rejoining ?? false,
    rejoinOffer: match.rejoinOffer,
    rejoins: match.rejoins,
    winner: match.winner,
  };
}

function phaseOf({ winner, deal }: Match): TableView['phase'] {
  if (winner !== null) return 'match-over';
  if (deal.result) return 'deal-over';
  return deal.took === null ? 'draw' : 'discard';
}

/** What an accepted move did, as it looks to `viewer`. */
export function eventsOf(before: Match, move: TableMove, after: Match, viewer: number | null): TableEvent[] {
  if (move.kind === 'next') return [{ kind: 'dealt' }];
  if (move.kind === 'rejoin') return [{ kind: 'rejoined', seat: move.seat, total: after.totals[move.seat]! }];
  const events = dealEvents({ before: before.deal, move, after: after.deal }, viewer);
  return after.winner === null ? events : [...events, { kind: 'match-over', winner: after.winner }];
}

export function dealEvents(step: DealStep, viewer: number | null): TableEvent[] {
  const { before, move, after } = step;
  const events = [moveEvent(step, viewer)];
  if ('card' in move && after.closed.length > before.closed.length) events.push({ kind: 'reshuffled' });
  if (after.result) events.push({ kind: 'deal-over', result: after.result });
  return events;
}

function moveEvent({ before, move, after }: DealStep, viewer: number | null): TableEvent {
  const seat = before.turn;
  switch (move.kind) {
    case 'closed':
      return { kind: 'drew', seat, from: 'closed', card: seat === viewer ? before.closed[0]! : null };
    case 'open':
      return { kind: 'drew', seat, from: 'open', card: openCard(before) };
    case 'discard':
      return { kind: 'discarded', seat, card: move.card };
    case 'declare':
      return { kind: 'declared', seat, card: move.card, valid: after.declared !== null };
    case 'drop':
      return { kind: 'dropped', seat, cost: dropScore(before)!.points };
  }
}
