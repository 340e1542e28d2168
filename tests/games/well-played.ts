import type { BoardState } from '../../src/engine/board/state.ts';
import { shiftsLeft } from '../../src/engine/board/state.ts';
import type { Mode, Move } from '../../src/engine/board/types.ts';
import { dealGame } from '../../src/engine/modes/deal.ts';
import { greedyMoves } from '../../src/engine/solver/greedy.ts';
import { shortestWin } from '../../src/engine/solver/par.ts';
import { replayedToEnd } from '../../src/engine/solver/replay.ts';
import { finish } from '../../src/engine/solver/search.ts';
import type { GameName, GameRecord } from '../../src/games/types.ts';
import { played } from '../store/played.ts';

const oneShiftAhead = (start: BoardState) => greedyMoves(start, shiftsLeft(start));

const PLANS: Record<Mode, (start: BoardState) => readonly Move[]> = {
  mini: (start) => start.parLine!,
  rummy: oneShiftAhead,
  twist: oneShiftAhead,
  maze: (start) => finish(shortestWin(start))!.moves,
};

/** A whole game: Mini and Maze at par, Rummy and Twist looking one shift ahead, and the table as the medium bot. */
export function wellPlayed(game: GameName, id: string): GameRecord {
  if (game === 'table') return played(game, id).record;
  const start = dealGame({ mode: game, id, tight: false });
  return { game, id, tight: false, moves: replayedToEnd(start, PLANS[game](start)).moveList };
}
