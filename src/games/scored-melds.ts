import * as v from 'valibot';
import { TILES } from '../engine/board/notation.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, RESULT_FIELDS } from './schemas.ts';
import type { ScoredMelds } from './types.ts';

export const SCORED_MELDS_FIELDS = {
  ...RESULT_FIELDS,
  shifts: CountSchema,
  meldScores: v.array(CountSchema),
  bestMeld: v.nullable(v.object({ tiles: v.array(v.picklist(TILES)), score: CountSchema })),
};

const hasBanked = ({ meldScores }: ScoredMelds): boolean => meldScores.length > 0;

function meldSquare(score: number): string {
  if (score < 100) return '🟩';
  if (score < 1000) return '🟦';
  return score < 10_000 ? '🟪' : '🟨';
}

/** The part of an entry that Rummy and Twist share. */
export const scoredByMelds: Pick<
  GameEntry<'rummy' | 'twist'>,
  'betterScore' | 'wasPlayedOut' | 'isWon' | 'emoji'
> = {
  betterScore: 'higher',
  wasPlayedOut: hasBanked,
  isWon: hasBanked,
  emoji: ({ meldScores }: ScoredMelds): string[] => meldScores.map(meldSquare),
};
