import { dealGame } from '../../src/engine/modes/deal.ts';
import { MazeSearch } from '../../src/engine/solver/maze-search.ts';
import { movesOf } from '../../src/engine/solver/node.ts';
import { quickWin } from '../../src/engine/solver/quick-win.ts';
import { replayed } from '../../src/engine/solver/replay.ts';
import { finish } from '../../src/engine/solver/search.ts';
import { firstDays, percentile, report } from './measure.ts';

const WIDTH = 10;
const MOST_SHIFTS = 40;

/** Wins daily mazes with the quick search alone. Options: the number of days, ten years unless given. */
export function run([days = '3652']: string[]) {
  const wins = firstDays(Number(days)).flatMap((id) => {
    const start = dealGame({ mode: 'maze', id, tight: false });
    const mazeSearch = new MazeSearch(start);
    const won = finish(quickWin(mazeSearch, mazeSearch.startNode(start), WIDTH, MOST_SHIFTS));
    const { state } = replayed(start, movesOf(won?.moveChain ?? null));
    return state.over === 'won' ? state.shifts : [];
  });
  report('mazes won', wins.length, '', { atLeast: Number(days) });
  report('fewest shifts', percentile(wins, 0), '', { atLeast: 2 });
  report('median shifts', percentile(wins, 0.5));
  report('most shifts', percentile(wins, 1));
}
