import type { Game } from '../board/game.ts';
import type { Move } from '../board/types.ts';
import { mazeMoments } from './maze-review.ts';
import { rummyMoments } from './rummy-review.ts';
import type { Search } from './search.ts';
import type { Moment } from './types.ts';

const MOST_MOMENTS = 3;

/** The few moments that mattered most, in the order played. `games` is the start and the game after each move. */
export function* reviewOf(games: readonly Game[], moves: readonly Move[]): Search<Moment[]> {
  const moments: Moment[] = games[0]!.maze
    ? yield* mazeMoments(games, moves)
    : yield* rummyMoments(games, moves);
  return moments.slice(0, MOST_MOMENTS).sort((a, b) => a.at - b.at);
}
