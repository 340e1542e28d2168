import type { Outcome } from '../cards/types.ts';
import { type Deal, nextSeat, startDeal } from './deal.ts';
import { readFormat } from './notation.ts';
import { playInDeal } from './turn.ts';
import type { TableMove, TableRecord, TableRefusal } from './types.ts';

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
  readonly winner: number | null;
}

export function startMatch({ id, secret, rules, format, players }: MatchSetup): Match {
  const setup = { id, ...(secret && { secret }), rules, format, players };
  const contending = Array<boolean>(players).fill(true);
  const deal = dealFor(setup, 0, contending, 0);
  return {
    setup,
    earlier: [],
    deal,
    totals: contending.map(() => 0),
    contending,
    tieBreak: false,
    winner: null,
  };
}

export function applyMove(match: Match, move: TableMove): Outcome<Match, TableRefusal> {
  if (match.winner !== null) return { ok: false, refusal: 'match-over' };
  if (move.kind === 'next' && match.deal.result) return { ok: true, state: nextDeal(match) };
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
) {
  const dropCosts = format === 'pool-201' ? { first: 25, middle: 50 } : { first: 20, middle: 40 };
  return startDeal({ seed: `table:${id}:${index}`, secret, rules, seated, first, dropCosts });
}

function nextDeal(match: Match): Match {
  const earlier = dealsOf(match);
  const first = nextSeat(match.deal.first, match.contending);
  const deal = dealFor(match.setup, earlier.length, match.contending, first);
  return { ...match, earlier, deal, tieBreak: !goingOn(match).includes(true) };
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
  return { ...match, totals, contending, winner };
}
