import * as v from 'valibot';
import { isDay } from '../daily/calendar.ts';
import { idKind } from '../engine/cards/notation.ts';
import { type BestMeld, GAME_NAMES, MEDALS, type Result, type Slot } from '../games/types.ts';

export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const DaySchema = v.pipe(v.string(), v.check(isDay));

export const MovesSchema = v.array(v.string());

export const SlotSchema: v.GenericSchema<Slot> = v.pipe(
  v.object({ game: v.picklist(GAME_NAMES), id: v.string(), practice: v.boolean() }),
  v.check(({ id, practice }) => isDay(id) || (practice && idKind(id) === 'practice')),
);

const TileSchema = v.custom<BestMeld['tiles'][number]>(
  (text) => typeof text === 'string' && /^([A2-9TJQK][SHDC]|\*\*|x[23])$/.test(text),
);

const OF_EVERY_RESULT = {
  version: v.literal(1),
  day: DaySchema,
  begun: DaySchema,
  score: CountSchema,
  hints: CountSchema,
  moves: MovesSchema,
  medal: v.optional(v.picklist(MEDALS)),
  par: v.optional(CountSchema),
};

export const ResultSchema: v.GenericSchema<Result> = v.variant('game', [
  v.object({
    game: v.literal('rummy'),
    ...OF_EVERY_RESULT,
    shifts: CountSchema,
    tight: v.boolean(),
    meldScores: v.array(CountSchema),
    bestMeld: v.nullable(v.object({ tiles: v.array(TileSchema), score: CountSchema })),
  }),
  v.object({
    game: v.literal('maze'),
    ...OF_EVERY_RESULT,
    shifts: CountSchema,
    gates: CountSchema,
    won: v.boolean(),
  }),
  v.object({
    game: v.literal('table'),
    ...OF_EVERY_RESULT,
    opponentScore: CountSchema,
    turns: CountSchema,
    outcome: v.picklist(['won', 'lost', 'first-drop', 'middle-drop']),
  }),
]);
