import { scoreOf } from '../engine/board/game.ts';
import { bestLine } from '../engine/solver/best-line.ts';
import { checkedToEnd } from '../engine/solver/line.ts';
import { shortestWin } from '../engine/solver/par.ts';
import { finish } from '../engine/solver/search.ts';
import { gameFrom, StartSchema } from './board.ts';
import { checked, type Verb } from './verb.ts';

export const solve: Verb = {
  summary: "a maze's shortest win, or the solver's best game of Rummy",
  answer: checked(StartSchema, (request) => {
    const start = gameFrom(request);
    const win = start.maze && finish(shortestWin(start));
    const { line, game } = checkedToEnd(start, start.maze ? (win?.moves ?? []) : finish(bestLine(start)));
    return {
      moves: line,
      score: scoreOf(game),
      shifts: game.shifts,
      ...(start.maze && { proven: win?.proven ?? false }),
    };
  }),
};
