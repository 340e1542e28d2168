import * as v from 'valibot';
import type { BoardPlay, Mode } from '../engine/board/types.ts';
import { freshBoardPlay } from './board-play.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, MovesSchema } from './schemas.ts';

/** The part of an entry that all board games share: they are saved alike. */
export const savedAsBoard = (
  mode: Mode,
): Pick<GameEntry, 'playSchema' | 'playOf' | 'setupOf' | 'hasMatches' | 'seatsOf'> => ({
  setupOf: ({ tight }: BoardPlay) => ({ tight }),
  hasMatches: false,
  seatsOf: () => [],
  playSchema: ({ id, practice }): v.GenericSchema<BoardPlay> =>
    v.object({
      mode: v.literal(mode),
      id: v.literal(id),
      practice: v.literal(practice),
      tight: v.boolean(),
      moves: MovesSchema,
      settled: CountSchema,
      undone: MovesSchema,
    }),
  playOf: ({ id, tight, moves }): BoardPlay => ({
    ...freshBoardPlay(mode, { id, practice: true }),
    tight,
    moves,
  }),
});
