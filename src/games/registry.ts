import * as v from 'valibot';
import type { GameEntry } from './entry.ts';
import { maze } from './maze.ts';
import { mini } from './mini.ts';
import { rummy } from './rummy.ts';
import { table } from './table.ts';
import { twist } from './twist.ts';
import type { GameName, Result } from './types.ts';

const ENTRIES = { mini, rummy, twist, maze, table } satisfies { [Name in GameName]: GameEntry<Name> };

/** Give an entry only its own game's summaries: `GAMES[summary.game].isWon(summary)`. */
export const GAMES: Readonly<Record<GameName, GameEntry>> = ENTRIES;

/** Checks a result by its own game's schema. */
export const ResultSchema: v.GenericSchema<Result> = v.variant(
  'game',
  Object.values(ENTRIES).map(({ resultSchema }) => resultSchema),
);
