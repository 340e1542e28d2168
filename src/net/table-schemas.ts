import * as v from 'valibot';
import { RANKS } from '../engine/cards/notation.ts';
import {
  FORMATS,
  isTableCard,
  LEVELS,
  PLAYER_COUNTS,
  RULES,
  readTableMove,
} from '../engine/table/notation.ts';
import type { FinishedDeal, TableCard, TableEvent, TableView } from '../engine/table/types.ts';
import { cleanNickname } from '../games/link/sender.ts';
import { CountSchema } from '../games/schemas.ts';
import { LONGEST_NAME } from '../games/table-play.ts';

export const MOST_SEATS = Math.max(...PLAYER_COUNTS);

export const SeatNumberSchema = v.pipe(CountSchema, v.maxValue(MOST_SEATS - 1));

/** Cleaned on arrival, since it is also stored, listed on Home and put in backups. */
export const NameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.transform(cleanNickname));

export const PLAYER_FIELDS = { name: NameSchema, level: v.nullable(v.picklist(LEVELS)) };

export const SetupSchema = v.object({
  rules: v.picklist(RULES),
  format: v.picklist(FORMATS),
  rejoining: v.boolean(),
  allowsCoach: v.boolean(),
});

function isTableMove(text: string): boolean {
  try {
    readTableMove(text);
    return true;
  } catch {
    return false;
  }
}

export const TableMoveSchema = v.pipe(v.string(), v.check(isTableMove));

const CardSchema = v.custom<TableCard>((text) => typeof text === 'string' && isTableCard(text));
const CardsSchema = v.array(CardSchema);
const TookSchema = v.union([v.literal('closed'), CardSchema]);

const TurnSchema = v.union([
  v.object({
    seat: SeatNumberSchema,
    took: TookSchema,
    threw: CardSchema,
    invalid: v.exactOptional(v.literal(true)),
  }),
  v.object({ seat: SeatNumberSchema, dropped: v.literal(true) }),
  v.object({ reshuffled: v.literal(true) }),
]);

const ScoreSchema = v.object({
  points: CountSchema,
  reason: v.picklist(['declared', 'last-in', 'counted', 'first-drop', 'middle-drop', 'invalid']),
});

const DealResultSchema = v.object({
  ending: v.picklist(['declared', 'last-in', 'deck-spent', 'turn-limit']),
  winner: v.nullable(SeatNumberSchema),
  scores: v.array(v.nullable(ScoreSchema)),
});

const SeatSchema = v.object({
  status: v.picklist(['playing', 'dropped', 'put-out', 'out']),
  cards: v.pipe(CountSchema, v.maxValue(14)),
  fixed: v.nullable(CountSchema),
  total: CountSchema,
});

export const ViewSchema: v.GenericSchema<unknown, TableView> = v.object({
  rules: v.picklist(RULES),
  wild: v.picklist(RANKS),
  format: v.picklist(FORMATS),
  seat: SeatNumberSchema,
  deal: CountSchema,
  tieBreak: v.boolean(),
  phase: v.picklist(['draw', 'discard', 'deal-over', 'match-over']),
  turn: SeatNumberSchema,
  hand: v.pipe(CardsSchema, v.maxLength(14)),
  jokers: CardsSchema,
  cut: CardSchema,
  starter: CardSchema,
  pile: CardsSchema,
  canTakeOpen: v.boolean(),
  took: v.nullable(TookSchema),
  closed: CountSchema,
  dropCost: v.nullable(CountSchema),
  turns: v.array(TurnSchema),
  seats: v.array(SeatSchema),
  sheet: v.array(DealResultSchema),
  winner: v.nullable(SeatNumberSchema),
  rejoining: v.boolean(),
  rejoinOffer: v.nullable(v.object({ seats: v.array(SeatNumberSchema), total: CountSchema })),
  rejoins: v.array(v.object({ seat: SeatNumberSchema, afterDeal: CountSchema, total: CountSchema })),
});

export const EventSchema: v.GenericSchema<unknown, TableEvent> = v.variant('kind', [
  v.object({
    kind: v.literal('drew'),
    seat: SeatNumberSchema,
    from: v.picklist(['closed', 'open']),
    card: v.nullable(CardSchema),
  }),
  v.object({ kind: v.literal('discarded'), seat: SeatNumberSchema, card: CardSchema }),
  v.object({ kind: v.literal('declared'), seat: SeatNumberSchema, card: CardSchema, valid: v.boolean() }),
  v.object({ kind: v.literal('dropped'), seat: SeatNumberSchema, cost: CountSchema }),
  v.object({ kind: v.literal('rejoined'), seat: SeatNumberSchema, total: CountSchema }),
  v.object({ kind: v.picklist(['reshuffled', 'dealt']) }),
  v.object({ kind: v.literal('deal-over'), result: DealResultSchema }),
  v.object({ kind: v.literal('match-over'), winner: SeatNumberSchema }),
]);

/** Only its shape. The engine checks that it can be played before it shows anything of it. */
const DealtSchema = v.object({
  rules: v.picklist(RULES),
  hands: v.pipe(v.array(CardsSchema), v.maxLength(MOST_SEATS)),
  cut: CardSchema,
  starter: CardSchema,
  closed: CardsSchema,
  reshuffles: v.array(v.array(CountSchema)),
  first: SeatNumberSchema,
  dropCosts: v.object({ first: CountSchema, middle: CountSchema }),
});

export const FinishedDealSchema: v.GenericSchema<unknown, FinishedDeal> = v.object({
  dealt: DealtSchema,
  moves: v.array(TableMoveSchema),
});
