import * as v from 'valibot';
import { idKind } from '../engine/cards/notation.ts';
import { dailyRecord, FORMATS, LEVELS, PLAYER_COUNTS, RULES, SECRET } from '../engine/table/notation.ts';
import type { Dealt } from '../engine/table/types.ts';
import { MovesSchema } from './schemas.ts';
import { LONGEST_NAME, type SeatedPlayer, type TablePlay } from './table-play.ts';
import type { Slot } from './types.ts';

/** The cut may fall inside an emoji, whose first half is then dropped too. */
export const shortened = (name: string): string => name.slice(0, LONGEST_NAME).replace(/\p{Surrogate}$/u, '');

const SeatsSchema = v.array(
  v.object({ name: v.pipe(v.string(), v.transform(shortened)), level: v.nullable(v.picklist(LEVELS)) }),
);

/** None, if they are damaged. */
export const seatsOf = ({ seats }: TablePlay): SeatedPlayer[] => v.parse(v.fallback(SeatsSchema, []), seats);

export const HeldSchema = v.pipe(v.string(), v.regex(/^..[01]$/));

/** A hand whose layout is damaged is only laid out afresh. */
const PlaySchema = v.object({
  id: v.string(),
  secret: v.exactOptional(v.pipe(v.string(), v.regex(SECRET))),
  rules: v.picklist(RULES),
  format: v.picklist(FORMATS),
  players: v.picklist(PLAYER_COUNTS),
  rejoining: v.optional(v.boolean()),
  // The engine checks it, with the moves.
  dealt: v.optional(v.custom<Dealt>((dealt) => typeof dealt === 'object' && dealt !== null)),
  moves: MovesSchema,
  seats: SeatsSchema,
  groups: v.fallback(v.array(v.array(v.array(HeldSchema))), []),
  aside: v.fallback(v.nullable(HeldSchema), null),
});

function fitsSlot(play: TablePlay, { id, practice }: Slot): boolean {
  if (play.id !== id || play.seats.length !== play.players) return false;
  const daily = dailyRecord(id);
  if (idKind(id) === 'daily' && (play.secret || play.dealt || play.rejoining)) return false;
  return practice || (play.format === daily.format && play.players === daily.players);
}

export const tablePlaySchema = (slot: Slot): v.GenericSchema<unknown, TablePlay> =>
  v.pipe(
    PlaySchema,
    v.check((play) => fitsSlot(play, slot)),
  );

/** One person against bots. */
const defaultSeats = (players: number): SeatedPlayer[] =>
  Array.from({ length: players }, (_, seat) => ({ name: '', level: seat === 0 ? null : 'medium' }));

/**
 * For a save that is already on the device. The worker vouches for its moves; whatever else is amiss takes its
 * default, so that the match is not lost. A day's deal is always against the medium bot.
 */
export function repairTablePlay(play: TablePlay): TablePlay {
  const { groups, aside } = PlaySchema.entries;
  const seats = v.safeParse(SeatsSchema, play.seats);
  const isSeated = idKind(play.id) !== 'daily' && seats.success && seats.output.length === play.players;
  return {
    ...play,
    seats: isSeated ? seats.output : defaultSeats(play.players),
    groups: v.parse(groups, play.groups),
    aside: v.parse(aside, play.aside),
  };
}
