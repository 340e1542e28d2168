import * as v from 'valibot';
import { TILES } from '../engine/board/notation.ts';
import { savedAsBoard } from './board.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, RESULT_FIELDS } from './schemas.ts';
import type { RummySummary } from './types.ts';

const hasBanked = ({ meldScores }: RummySummary): boolean => meldScores.length > 0;

function meldSquare(score: number): string {
  if (score < 100) return '🟩';
  if (score < 1000) return '🟦';
  return score < 10_000 ? '🟪' : '🟨';
}

export const rummy = {
  ...savedAsBoard('rummy'),
  resultSchema: v.object({
    game: v.literal('rummy'),
    ...RESULT_FIELDS,
    shifts: CountSchema,
    tight: v.boolean(),
    meldScores: v.array(CountSchema),
    bestMeld: v.nullable(v.object({ tiles: v.array(v.picklist(TILES)), score: CountSchema })),
  }),
  variants: [
    { name: 'rummy', tight: false },
    { name: 'rummy-tight', tight: true },
  ],
  betterScore: 'higher',
  wasPlayedOut: hasBanked,
  isWon: hasBanked,
  emoji: ({ meldScores }: RummySummary) => meldScores.map(meldSquare),
} satisfies GameEntry<'rummy'>;
