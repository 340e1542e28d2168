import { scoreOf } from '../engine/board/game.ts';
import type { BoardState } from '../engine/board/state.ts';
import type { Mode, Move } from '../engine/board/types.ts';
import { bestLine } from '../engine/solver/best-line.ts';
import { shortestWin } from '../engine/solver/par.ts';
import { replayedToEnd } from '../engine/solver/replay.ts';
import { finish } from '../engine/solver/search.ts';
import { twistLine } from '../engine/solver/twist-line.ts';
import { exactScore, StartSchema, startFrom } from './board.ts';
import { checked, type Verb } from './verb.ts';

/** With `proven` where the game has a par. */
interface Solution {
  readonly moves: readonly Move[];
  readonly proven?: boolean;
}

const SOLVERS: Record<Mode, (start: BoardState) => Solution> = {
  rummy: (start) => ({ moves: finish(bestLine(start)) }),
  maze: (start) => finish(shortestWin(start)) ?? { moves: [], proven: false },
  twist: (start) => ({ moves: finish(twistLine(start)) }),
};

export const solve: Verb = {
  summary: "a maze's shortest win, or the solver's best game of Rummy or Twist",
  answer: checked(StartSchema, (request) => {
    const start = startFrom(request);
    const { moves, proven } = SOLVERS[start.rules.mode](start);
    const { moveList, state } = replayedToEnd(start, moves);
    return { moves: moveList, score: exactScore(scoreOf(state)), shifts: state.shifts, proven };
  }),
};
