import { scoreOf } from '../engine/board/game.ts';
import type { BoardState } from '../engine/board/state.ts';
import type { Move } from '../engine/board/types.ts';
import { bestLine } from '../engine/solver/best-line.ts';
import { shortestWin } from '../engine/solver/par.ts';
import { replayedToEnd } from '../engine/solver/replay.ts';
import { finish } from '../engine/solver/search.ts';
import { twistLine } from '../engine/solver/twist-line.ts';
import { exactScore, type FULL_BOARD_MODES, StartSchema, startFrom } from './board.ts';
import { checked } from './verb.ts';

/** With `proven` where the game has a par. */
interface Solution {
  readonly moves: readonly Move[];
  readonly proven?: boolean;
}

const SOLVERS: Record<(typeof FULL_BOARD_MODES)[number], (start: BoardState) => Solution> = {
  rummy: (start) => ({ moves: finish(bestLine(start)) }),
  maze: (start) => finish(shortestWin(start)) ?? { moves: [], proven: false },
  twist: (start) => ({ moves: finish(twistLine(start)) }),
};

export const solveFullBoard = checked(StartSchema, (request) => {
  const start = startFrom(request);
  const { moves, proven } = SOLVERS[request.mode](start);
  const { moveList, state } = replayedToEnd(start, moves);
  return { moves: moveList, score: exactScore(scoreOf(state)), shifts: state.shifts, proven };
});
