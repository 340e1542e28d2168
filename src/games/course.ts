import * as v from 'valibot';
import { COURSE_IDS } from '../engine/mini/notation.ts';
import { MovesSchema } from './schemas.ts';
import { type GameRecord, MEDALS, type Medal, type Slot } from './types.ts';

/** The best medal by course id. A puzzle that has not been cleared has none. */
export type CourseProgress = Readonly<Record<string, Medal>>;

/** A puzzle of the course, with the moves that cleared it, so that an import can check the medal. */
export const ClearingSchema = v.object({
  version: v.literal(1),
  id: v.picklist(COURSE_IDS),
  moves: MovesSchema,
  medal: v.picklist(MEDALS),
});

export type Clearing = v.InferOutput<typeof ClearingSchema>;

export const courseSlot = (id: string): Slot => ({ game: 'mini', id, practice: true });

export const clearingRecord = ({ id, moves }: Clearing): GameRecord => ({
  game: 'mini',
  id,
  tight: false,
  moves,
});

export const isBetterClearing = (one: Clearing, other: Clearing | undefined): boolean =>
  !other || MEDALS.indexOf(one.medal) > MEDALS.indexOf(other.medal);

/** The first puzzle that has not been cleared, until all have. */
export const nextCourseId = (progress: CourseProgress): string | undefined =>
  COURSE_IDS.find((id) => !progress[id]);

/** From 1. */
export const courseNumber = (id: string): number => COURSE_IDS.indexOf(id) + 1;
