import * as v from 'valibot';
import { CountSchema } from '../games/schemas.ts';
import { REACTIONS } from './reactions.ts';
import {
  EventSchema,
  FinishedDealSchema,
  MOST_SEATS,
  NameSchema,
  PLAYER_FIELDS,
  SeatNumberSchema,
  SetupSchema,
  TableMoveSchema,
  ViewSchema,
} from './table-schemas.ts';

export const TOKEN_BYTES = 12;

const TokenSchema = v.pipe(v.string(), v.length(2 * TOKEN_BYTES), v.hexadecimal());

/**
 * The envelopes are the same in every version; only a body is the version's own. Each page of a guest makes up
 * a `visit`, and the host's page makes up a `ticket` for it. A message counts only if it names both and has a
 * higher `serial` than the last, so none counts twice, even after a reload.
 */
const ENVELOPE_FIELDS = { version: CountSchema, visit: TokenSchema, serial: CountSchema, body: v.unknown() };

export const GuestEnvelopeSchema = v.object({
  ...ENVELOPE_FIELDS,
  ticket: v.nullable(TokenSchema),
  name: NameSchema,
});

export const HostEnvelopeSchema = v.object({
  ...ENVELOPE_FIELDS,
  ticket: TokenSchema,
  /** The guest's last serial. A reloaded host numbers its own from 1 again, so this orders them first. */
  heard: CountSchema,
});

const AskedMoveSchema = v.object({ move: TableMoveSchema, match: CountSchema, count: CountSchema });

const AskedDealSchema = v.object({ match: CountSchema, deal: CountSchema });

/** All that a guest still wants. From a key with no seat, any call is a knock. */
export const CallSchema = v.object({
  wantsTable: v.optional(v.boolean()),
  move: v.optional(v.object({ ...AskedMoveSchema.entries, id: CountSchema })),
  deal: v.optional(AskedDealSchema),
  reaction: v.optional(v.picklist(REACTIONS)),
  isLeaving: v.optional(v.boolean()),
});

const MOVE_REFUSALS = [
  'match-over',
  'deal-over',
  'deal-not-over',
  'draw-first',
  'already-drawn',
  'joker-stays',
  'not-in-hand',
  'just-taken',
  'not-the-hand',
  'cannot-rejoin',
  'not-your-turn',
  'stale',
  'move-pending',
  'not-seated',
] as const;

const SeatedTableSchema = v.pipe(
  v.object({
    seat: SeatNumberSchema,
    setup: SetupSchema,
    seats: v.pipe(v.array(v.object({ ...PLAYER_FIELDS, isPresent: v.boolean() })), v.maxLength(MOST_SEATS)),
    match: CountSchema,
    count: CountSchema,
    view: v.nullable(ViewSchema),
    events: v.array(EventSchema),
    undecided: v.array(SeatNumberSchema),
  }),
  v.check(({ seat, seats }) => seat < seats.length),
  v.check(({ seat, seats, view }) => !view || (view.seat === seat && view.seats.length === seats.length)),
  v.check(({ seats, view }) => !view || view.turn < seats.length),
);

export const NewsSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['knocking', 'full', 'shut-out', 'ended']) }),
  v.object({
    kind: v.literal('heartbeat'),
    count: CountSchema,
    /** Rises with every change that is no move. */
    lobbyRevision: CountSchema,
    answer: v.optional(v.object({ id: CountSchema, refusal: v.nullable(v.picklist(MOVE_REFUSALS)) })),
  }),
  v.object({
    kind: v.literal('table'),
    table: SeatedTableSchema,
    lobbyRevision: CountSchema,
    /** The deal in view, once it is over. */
    finished: v.nullable(FinishedDealSchema),
  }),
  v.object({ kind: v.literal('deal'), ...AskedDealSchema.entries, finished: v.nullable(FinishedDealSchema) }),
  v.object({ kind: v.literal('reaction'), seat: SeatNumberSchema, reaction: v.picklist(REACTIONS) }),
]);

export type GuestEnvelope = v.InferOutput<typeof GuestEnvelopeSchema>;
export type HostEnvelope = v.InferOutput<typeof HostEnvelopeSchema>;
export type AskedMove = v.InferOutput<typeof AskedMoveSchema>;
export type AskedDeal = v.InferOutput<typeof AskedDealSchema>;
export type Call = v.InferOutput<typeof CallSchema>;

type DeepReadonly<Value> = { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> };

/** What the host tells a guest. */
export type News = DeepReadonly<v.InferOutput<typeof NewsSchema>>;
