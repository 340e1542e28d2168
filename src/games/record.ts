import type { GameRecord, Summary } from './types.ts';

/** The record of a game that ended so. */
export const finishedRecord = (summary: Summary, id: string, moves: readonly string[]): GameRecord => ({
  game: summary.game,
  id,
  tight: 'tight' in summary && summary.tight,
  ...('club' in summary && summary.club && { club: true }),
  moves,
});
