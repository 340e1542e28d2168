import { dayOfNumber } from '../../src/daily/calendar.ts';
import type { GameName, Result } from '../../src/games/types.ts';

const endings = {
  rummy: {
    score: 900,
    shifts: 40,
    tight: false,
    meldScores: [900],
    bestMeld: { tiles: ['QS', 'x3', 'AS'], score: 900 },
  },
  mini: { score: 1, shifts: 4, par: 3, cleared: true },
  twist: { score: 900, shifts: 6, meldScores: [900], bestMeld: null },
  maze: { score: 540, shifts: 4, gates: 6, won: true },
  table: { score: 0, opponentScore: 31, turns: 7, outcome: 'won' },
};

/** A result played out on its own day. Its moves are not a real game. */
export function resultOn(game: GameName, number: number, changes: object = {}) {
  const day = dayOfNumber(number);
  return {
    version: 1,
    game,
    day,
    begun: day,
    hints: 0,
    moves: ['end'],
    ...endings[game],
    ...changes,
  } as Result;
}
