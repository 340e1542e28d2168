import type { GameRecord, Summary } from './types.ts';

/** The worker remembers only its latest deal, so many games replay fastest in this order. */
export const byDeal = (one: GameRecord, other: GameRecord): number =>
  one.id.localeCompare(other.id) || one.game.localeCompare(other.game);

/** The record of a game that ended so. */
export const finishedRecord = (summary: Summary, id: string, moves: readonly string[]): GameRecord => ({
  game: summary.game,
  id,
  tight: 'tight' in summary && summary.tight,
  ...('club' in summary && summary.club && { club: true }),
  moves,
});
