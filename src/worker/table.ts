import * as v from 'valibot';
import { BOTS, decide, moveFor } from '../engine/bots/decide.ts';
import { idKind, NotationError } from '../engine/cards/notation.ts';
import type { Outcome } from '../engine/cards/types.ts';
import { arrange } from '../engine/table/arrange.ts';
import { endOf, finishedDeal } from '../engine/table/finished.ts';
import { applyMove } from '../engine/table/match.ts';
import { judge } from '../engine/table/meld.ts';
import { dailyRecord, readTableMove, recordOf, writeTableMove } from '../engine/table/notation.ts';
import { playRecord, type RecordedMove, RecordSchema } from '../engine/table/record.ts';
import { replayOf, showdownOf as showdownAt } from '../engine/table/showdown.ts';
import { giveUpRefusal } from '../engine/table/turn.ts';
import type {
  Arrangement,
  Cards,
  FinishedDeal,
  Grouping,
  Level,
  MatchSummary,
  RecordRefusal,
  Showdown,
  TableCard,
  TableRecord,
  TableRefusal,
  TableStep,
  TableView,
  Terms,
} from '../engine/table/types.ts';
import { eventsOf, seatView, tableView } from '../engine/table/view.ts';
import { liveDealOf, matchOf, remember } from './table-cache.ts';

/** The table as a seat sees it, or with `null` as an onlooker does. */
export function view(record: TableRecord, seat: number | null): TableView {
  return tableView(matchOf(record), seat);
}

/** Makes a move for whoever is to play, and answers how that looks to `viewer`. */
export function move(
  record: TableRecord,
  text: string,
  viewer: number | null,
): Outcome<TableStep, TableRefusal> {
  const before = matchOf(record);
  const made = readTableMove(text);
  const outcome = applyMove(before, made);
  if (!outcome.ok) return outcome;
  const after = outcome.state;
  const next = recordOf({ ...record, moves: [...record.moves, text] });
  remember(next, after);
  const events = eventsOf(before, made, after, viewer);
  return { ok: true, state: { record: next, view: tableView(after, viewer), events } };
}

/** What a bot would do in the seat to move, in the notation. */
export function botMove(record: TableRecord, level: Level): string {
  const known = seatView(liveDealOf(record));
  return writeTableMove(moveFor(decide(BOTS[level], known), known));
}

/** Labels and points for a player's own grouping. */
export function label(terms: Terms, groups: readonly Cards[]): Grouping {
  return judge(groups, terms);
}

/** Of the viewer's hand. They can declare now if the answer has a card `aside`. */
export function bestArrangement(seen: TableView): Arrangement {
  return arrange(seen.hand, seen, seen.took);
}

/** Why the viewer, on their turn, can neither discard this card nor put it aside. */
export function whyNotGiveUp({ hand, took }: TableView, card: TableCard): TableRefusal | null {
  return giveUpRefusal(hand, took, card);
}

export { finishedDeal, replayOf };

export function showdownOf(finished: FinishedDeal): Showdown {
  return showdownAt(endOf(finished));
}

/** Replays anything that claims to be a record, and never throws. */
export function check(claimed: unknown): Outcome<MatchSummary, RecordRefusal> {
  return summarise(claimed);
}

/** As `check`, and also holds the record to the daily deal's set-up and seat 1 to the medium bot's moves. */
export function checkDaily(claimed: unknown): Outcome<MatchSummary, RecordRefusal> {
  if (!v.is(RecordSchema, claimed)) return { ok: false, refusal: 'not-a-record' };
  const { id, secret, format, players, rejoining, dealt } = claimed;
  const daily = dailyRecord(id);
  const isDaily = format === daily.format && players === daily.players;
  const hasOptions = Boolean(secret || rejoining || dealt);
  if (!isDaily || hasOptions || idKind(id) !== 'daily') return { ok: false, refusal: 'not-the-daily-deal' };
  let isMedium = true;
  const outcome = summarise(claimed, ({ before: { deal }, move }) => {
    if (!isMedium || deal.turn === 0 || move.kind === 'next') return;
    const decision = decide(BOTS.medium, seatView(deal));
    const isSameCard = !('card' in move && 'card' in decision) || move.card === decision.card;
    const isValid = move.kind !== 'declare' || judge(move.groups, deal).fault === null;
    isMedium = decision.do === move.kind && isSameCard && isValid;
  });
  return isMedium ? outcome : { ok: false, refusal: 'not-the-bot' };
}

function summarise(
  claimed: unknown,
  watch?: (move: RecordedMove) => void,
): Outcome<MatchSummary, RecordRefusal> {
  if (!v.is(RecordSchema, claimed)) return { ok: false, refusal: 'not-a-record' };
  try {
    const { match, refused } = playRecord(claimed, watch);
    if (refused) return { ok: false, refusal: refused.refusal };
    const { totals, winner } = match;
    return { ok: true, state: { over: winner !== null, totals, winner } };
  } catch (error) {
    if (error instanceof NotationError) return { ok: false, refusal: 'not-a-record' };
    throw error;
  }
}
