import type { Outcome } from '../cards/types.ts';
import { type Deal, nextSeat, startDeal } from './deal.ts';
import { DROP_COSTS, shuffleAndDeal } from './dealt.ts';
import { readFormat } from './notation.ts';
import { playInDeal } from './turn.ts';
import type { Format, Rejoin, RejoinOffer, TableMove, TableRecord, TableRefusal } from './types.ts';

/** Nobody rejoins a pool once a player who is still in has more than this. */
const REJOIN_LIMITS: Partial<Record<Format, number>> = { 'pool-101': 79, 'pool-201': 174 };

type MatchSetup = Omit<TableRecord, 'moves'>;

export interface Match {
  readonly setup: MatchSetup;
  /** The deals before this one, as they ended. */
  readonly earlier: readonly Deal[];
  readonly deal: Deal;
  /** By seat, over the finished deals. */
  readonly totals: readonly number[];
  /** By seat, whether it can still win the match. */
  readonly contending: readonly boolean[];
  readonly tieBreak: boolean;
  readonly rejoinOffer: RejoinOffer | null;
  readonly rejoins: readonly Rejoin[];
  readonly winner: number | null;
}

export function startMatch(setup: MatchSetup): Match {
  const everyone = Array<boolean>(setup.players).fill(true);
  const deal = setup.dealt ? startDeal(setup.dealt) : dealFor(setup, 0, everyone, 0);
  return {
    setup,
    earlier: [],
    deal,
    totals: everyone.map(() => 0),
    contending: deal.players.map(({ status }) => status === 'playing'),
    tieBreak: false,
    rejoinOffer: null,
    rejoins: [],
    winner: null,
  };
}

export function applyMove(match: Match, move: TableMove): Outcome<Match, TableRefusal> {
  if (match.winner !== null) return { ok: false, refusal: 'match-over' };
  if (move.kind === 'next' || move.kind === 'rejoin') {
    if (!match.deal.result) return { ok: false, refusal: 'deal-not-over' };
    return move.kind === 'next' ? { ok: true, state: nextDeal(match) } : rejoin(match, move.seat);
  }
  const played = playInDeal(match.deal, move);
  if (!played.ok) return played;
  const moved = { ...match, deal: played.state };
  return { ok: true, state: played.state.result ? settle(moved) : moved };
}

export const dealsOf = (match: Match): Deal[] => [...match.earlier, match.deal];

function dealFor(
  { id, secret, rules, format }: MatchSetup,
  index: number,
  seated: readonly boolean[],
  first: number,
): Deal {
  const dropCosts = DROP_COSTS[format === 'pool-201' ? format : 'usual'];
  return startDeal(shuffleAndDeal({ seed: `table:${id}:${index}`, secret, rules, seated, first, dropCosts }));
}

function nextDeal(match: Match): Match {
  const earlier = dealsOf(match);
  const first = nextSeat(match.deal.dealt.first, match.contending);
  const deal = dealFor(match.setup, earlier.length, match.contending, first);
  return { ...match, earlier, deal, tieBreak: !goingOn(match).includes(true), rejoinOffer: null };
}

/** By seat, whether the format gives it another deal. When it gives none, the lowest total decides. */
function goingOn({ setup, earlier, totals, contending }: Match): boolean[] {
  const { kind, size } = readFormat(setup.format);
  return contending.map(
    (isIn, seat) => isIn && (kind === 'pool' ? totals[seat]! : earlier.length + 1) < size,
  );
}

function settle(match: Match): Match {
  const totals = match.totals.map((total, seat) => total + (match.deal.result!.scores[seat]?.points ?? 0));
  const staying = goingOn({ ...match, totals });
  const lowest = Math.min(...totals.filter((_, seat) => match.contending[seat]));
  const contending = staying.includes(true)
    ? staying
    : match.contending.map((isIn, seat) => isIn && totals[seat] === lowest);
  const winner = contending.filter(Boolean).length === 1 ? contending.indexOf(true) : null;
  return { ...match, totals, contending, winner, rejoinOffer: offerAfter(match, totals, staying) };
}

/** The total is settled here, once, so that all who rejoin together get the same. */
function offerAfter(
  match: Match,
  totals: readonly number[],
  staying: readonly boolean[],
): RejoinOffer | null {
  const { rejoining, format } = match.setup;
  const limit = REJOIN_LIMITS[format];
  const totalsIn = totals.filter((_, seat) => staying[seat]);
  const highest = Math.max(...totalsIn);
  if (!rejoining || limit === undefined || totalsIn.length < 2 || highest > limit) return null;
  const hasJustGoneOut = (seat: number) => match.contending[seat] && !staying[seat];
  const hasRejoined = (seat: number) => match.rejoins.some((earlier) => earlier.seat === seat);
  const seats = [...totals.keys()].filter((seat) => hasJustGoneOut(seat) && !hasRejoined(seat));
  return seats.length > 0 ? { seats, total: highest + 1 } : null;
}

function rejoin(match: Match, seat: number): Outcome<Match, TableRefusal> {
  const offer = match.rejoinOffer;
  if (!offer?.seats.includes(seat)) return { ok: false, refusal: 'cannot-rejoin' };
  const { total } = offer;
  const undecided = offer.seats.filter((other) => other !== seat);
  const state = {
    ...match,
    totals: match.totals.with(seat, total),
    contending: match.contending.with(seat, true),
    rejoinOffer: undecided.length > 0 ? { seats: undecided, total } : null,
    rejoins: [...match.rejoins, { seat, afterDeal: match.earlier.length, total }],
  };
  return { ok: true, state };
}
