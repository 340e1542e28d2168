import * as v from 'valibot';
import { idKind } from '../engine/cards/notation.ts';
import { GAME_NAMES, MEDALS, type Slot } from './types.ts';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const DaySchema = v.pipe(
  v.string(),
  v.check((id) => idKind(id) === 'daily'),
);

export const MovesSchema = v.array(v.string());

export const SlotSchema: v.GenericSchema<Slot> = v.pipe(
  v.object({ game: v.picklist(GAME_NAMES), id: v.string(), practice: v.boolean() }),
  v.check(({ id, practice }) => idKind(id) === 'daily' || (practice && idKind(id) === 'practice')),
);

/** The fields that every game's result has. */
export const RESULT_FIELDS = {
  version: v.literal(1),
  day: DaySchema,
  begun: DaySchema,
  score: CountSchema,
  hints: CountSchema,
  moves: MovesSchema,
  medal: v.optional(v.picklist(MEDALS)),
  par: v.optional(CountSchema),
};
