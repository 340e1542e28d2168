import * as v from 'valibot';
import { idKind } from '../engine/cards/notation.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, RESULT_FIELDS } from './schemas.ts';
import { dailyRecordOf, freshTablePlay, recordOf, type TablePlay } from './table-play.ts';
import { seatsOf, tablePlaySchema } from './table-schema.ts';
import type { TableSummary } from './types.ts';

const ENDINGS = { won: '🏆', lost: '🏁', 'first-drop': '🏳️', 'middle-drop': '🏳️' };

/** With its ending, the picture then fills three rows at most. */
const MOST_TURNS_SHOWN = 29;

export const table = {
  resultSchema: v.object({
    game: v.literal('table'),
    ...RESULT_FIELDS,
    opponentScore: CountSchema,
    turns: CountSchema,
    outcome: v.picklist(['won', 'lost', 'first-drop', 'middle-drop']),
    club: v.optional(v.literal(true)),
    accuracy: v.optional(v.pipe(CountSchema, v.maxValue(100))),
  }),
  playSchema: tablePlaySchema,
  // Only a day's deal has a set-up that follows from its id.
  playOf: (record) =>
    idKind(record.id) === 'daily' ? { ...freshTablePlay(record.id), ...dailyRecordOf(record) } : null,
  setupOf: (play: TablePlay) => ({ ...recordOf({ ...play, moves: [] }), seats: seatsOf(play) }),
  hasMatches: true,
  seatsOf,
  variants: [
    { name: 'table', tight: false },
    { name: 'table-club', tight: false, club: true },
  ],
  hasRulesSetting: true,
  betterScore: 'lower',
  wasPlayedOut: ({ outcome }: TableSummary) => outcome !== 'first-drop',
  isWon: ({ outcome }: TableSummary) => outcome === 'won',
  emoji: ({ turns, outcome }: TableSummary) => [
    ...Array<string>(Math.min(turns, MOST_TURNS_SHOWN)).fill('🎴'),
    ENDINGS[outcome],
  ],
} satisfies GameEntry<'table'>;
