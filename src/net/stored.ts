import * as v from 'valibot';
import { FORMATS, PLAYER_COUNTS, RULES, SECRET } from '../engine/table/notation.ts';
import { CountSchema } from '../games/schemas.ts';
import { readRelayAddress } from './relay-address.ts';
import {
  NameSchema,
  PLAYER_FIELDS,
  SeatNumberSchema,
  SetupSchema,
  TableMoveSchema,
} from './table-schemas.ts';
import type { GuestPass, HostedTable } from './types.ts';

const KeySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

const RelaySchema = v.pipe(
  v.string(),
  v.check((text) => readRelayAddress(text) !== null),
);

const InvitationSchema = v.object({
  hostKey: KeySchema,
  secret: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  relay: v.nullable(RelaySchema),
});

/** Without its secret a record would be dealt from its id, as another match. */
const SecretRecordSchema = v.object({
  id: v.string(),
  secret: v.pipe(v.string(), v.regex(SECRET)),
  rules: v.picklist(RULES),
  format: v.picklist(FORMATS),
  players: v.picklist(PLAYER_COUNTS),
  rejoining: v.exactOptional(v.literal(true)),
  moves: v.array(TableMoveSchema),
});

export const HostedTableSchema: v.GenericSchema<unknown, HostedTable> = v.pipe(
  v.object({
    invitation: InvitationSchema,
    privateKey: KeySchema,
    setup: SetupSchema,
    seats: v.pipe(v.array(v.object({ ...PLAYER_FIELDS, key: v.nullable(KeySchema) })), v.nonEmpty()),
    shutOut: v.array(KeySchema),
    match: CountSchema,
    record: v.nullable(SecretRecordSchema),
    lastMoves: v.array(v.nullable(CountSchema)),
    ready: v.array(SeatNumberSchema),
  }),
  v.check(({ record, seats, match }) => (record ? record.players === seats.length : match === 0)),
);

export const GuestPassSchema: v.GenericSchema<unknown, GuestPass> = v.object({
  invitation: InvitationSchema,
  privateKey: KeySchema,
  name: NameSchema,
});
