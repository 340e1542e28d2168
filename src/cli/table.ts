import * as v from 'valibot';
import { BOTS, decide } from '../engine/bots/decide.ts';
import { RANKS } from '../engine/cards/notation.ts';
import { arrange } from '../engine/table/arrange.ts';
import { HAND_SIZE, packFor, wildFor, without } from '../engine/table/cards.ts';
import { judge } from '../engine/table/meld.ts';
import { isTableCard, LEVELS, PLAYER_COUNTS, RULES, readFormat } from '../engine/table/notation.ts';
import { playRecord, RECORD_FIELDS } from '../engine/table/record.ts';
import { showdownOf } from '../engine/table/showdown.ts';
import type { Cards, SeatView, TableCard } from '../engine/table/types.ts';
import { tableView } from '../engine/table/view.ts';
import { checked, type Verb } from './verb.ts';

const isCardText = (input: unknown): boolean => typeof input === 'string' && isTableCard(input);

const CardSchema = v.custom<TableCard>(
  isCardText,
  ({ received }) => `${received} is not a card, such as TH or JK`,
);

const SourceSchema = v.custom<TableCard | 'closed'>(
  (input) => input === 'closed' || isCardText(input),
  ({ received }) => `${received} is neither "closed" nor a card`,
);

const WholeSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const TERMS = { wild: v.picklist(RANKS), rules: v.picklist(RULES) };

const TurnSchema = v.lazy((turn) => {
  if (Object.hasOwn(Object(turn), 'reshuffled')) return v.object({ reshuffled: v.literal(true) });
  if (Object.hasOwn(Object(turn), 'dropped'))
    return v.object({ seat: WholeSchema, dropped: v.literal(true) });
  // No bot plays differently after an invalid declaration, so that field is not read.
  return v.object({ seat: WholeSchema, took: SourceSchema, threw: CardSchema });
});

/** A deal ends after 300 turns and has two reshuffles at most. */
const MOST_TURNS = 302;

const BotSchema = v.object({
  ...TERMS,
  level: v.picklist(LEVELS),
  players: v.picklist(PLAYER_COUNTS),
  seat: WholeSchema,
  cut: CardSchema,
  starter: CardSchema,
  out: v.array(WholeSchema),
  hand: v.array(CardSchema),
  open: v.nullable(CardSchema),
  took: v.nullable(SourceSchema),
  dropCost: v.nullable(WholeSchema),
  turns: v.pipe(v.array(TurnSchema), v.maxLength(MOST_TURNS, 'no deal has so many turns')),
});

export const hand: Verb = {
  summary: 'the least points, the distance and the melds of a 13-card hand',
  answer: checked(v.object({ ...TERMS, cards: v.array(CardSchema) }), ({ cards, ...terms }) => {
    requireHand('cards', cards, HAND_SIZE, packFor(terms.rules, Math.max(...PLAYER_COUNTS)));
    const { points, distance, groups } = arrange(cards, terms);
    const melds = groups.filter(({ counted }) => !counted).map((group) => group.cards);
    return { points, canDeclare: distance === 0, distance, groups: melds };
  }),
};

export const declare: Verb = {
  summary: 'judge a table declaration as it is grouped',
  answer: checked(v.object({ ...TERMS, groups: v.array(v.array(CardSchema)) }), ({ groups, ...terms }) => {
    const { fault, groups: judged } = judge(groups, terms);
    return { valid: fault === null, kinds: judged.map(({ kind }) => kind), fault };
  }),
};

export const bot: Verb = {
  summary: "a table bot's decision, from a seat's view",
  answer: checked(BotSchema, ({ level, ...view }) => {
    requirePossible(view);
    return decide(BOTS[level], view);
  }),
};

/** The `play` verb's answer for a table match. Whatever the request leaves out is as in the daily deal. */
export const playTable: Verb['answer'] = checked(
  v.object({
    ...RECORD_FIELDS,
    rules: v.optional(RECORD_FIELDS.rules, 'classic'),
    format: v.optional(RECORD_FIELDS.format, 'deals-1'),
    players: v.optional(RECORD_FIELDS.players, 2),
  }),
  (record) => {
    if (record.rejoining && readFormat(record.format).kind !== 'pool') {
      throw new Error(`"rejoining" is for a pool, and ${record.format} is none`);
    }
    const { match, refused } = playRecord(record);
    const { deal, phase, turn, cut, wild, pile, sheet, winner, rejoining, rejoinOffer, rejoins } = tableView(
      match,
      null,
    );
    return {
      over: winner !== null,
      refusedAt: refused?.index ?? null,
      refusal: refused?.refusal ?? null,
      totals: match.totals,
      ...{ winner, deal, phase, turn, cut, wild, pile, sheet },
      ...(rejoining && { rejoinOffer, rejoins }),
      hands: match.deal.players.map((player) => player.hand),
      closed: match.deal.closed,
      showdown: match.deal.result && showdownOf(match.deal).hands,
    };
  },
);

function requireHand(field: string, cards: Cards, size: number, pack: Cards): void {
  if (cards.length !== size) throw new Error(`"${field}" must hold ${size} cards, not ${cards.length}`);
  const [extra] = without(cards, ...pack);
  if (extra) throw new Error(`"${field}" holds more of ${extra} than there are in play`);
}

function requirePossible({ rules, players, seat, cut, wild, out, hand, took, turns }: SeatView): void {
  requireHand('hand', hand, took === null ? HAND_SIZE : HAND_SIZE + 1, packFor(rules, players));
  if (took !== null && took !== 'closed' && !hand.includes(took)) {
    throw new Error(`"took" is ${took}, which is not in the hand`);
  }
  if (wild !== wildFor(cut)) throw new Error(`"wild" must be ${wildFor(cut)} when ${cut} is cut`);
  const seats = [seat, ...out, ...turns.flatMap((turn) => ('seat' in turn ? turn.seat : []))];
  const stranger = seats.find((each) => each >= players);
  if (stranger !== undefined) throw new Error(`a table of ${players} has no seat ${stranger}`);
  if (out.includes(seat)) throw new Error(`seat ${seat} is out of this deal`);
  if (new Set(out).size > players - 2) throw new Error('the deal is over: only one seat is left in');
}
