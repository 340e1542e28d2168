import { playOut } from '../../src/engine/board/game.ts';
import { FULL_SHAPE } from '../../src/engine/board/shape.ts';
import { opposite, shiftsOf } from '../../src/engine/board/shift.ts';
import { shiftsLeft } from '../../src/engine/board/state.ts';
import { dealGame } from '../../src/engine/modes/deal.ts';
import { greedyMoves } from '../../src/engine/solver/greedy.ts';
import { hintFor } from '../../src/engine/solver/hint.ts';
import { shortestWin } from '../../src/engine/solver/par.ts';
import { reviewOf } from '../../src/engine/solver/review.ts';
import { finish, type Search } from '../../src/engine/solver/search.ts';
import { targetsFor } from '../../src/engine/solver/targets.ts';
import { firstDays, percentile, report, timed } from './measure.ts';

/** Five shifts that lead nowhere and five that undo them, as a player might make while hunting for keys. */
const WANDER = [2, 27, 8, 30, 5].map((index) => shiftsOf(FULL_SHAPE)[index]!);
const DETOUR = [...WANDER, ...WANDER.map(opposite).reverse()];

/** Times hints and reviews, and the longest that any search goes without pausing. Options: the number of days. */
export function run([days = '20']: string[]) {
  const pauses: number[] = [];
  function timeOf(search: Search<unknown>) {
    for (let total = 0; ; ) {
      const { result, ms } = timed(() => search.next());
      pauses.push(ms);
      total += ms;
      if (result.done) return total;
    }
  }

  for (const mode of ['rummy', 'maze'] as const) {
    const times = firstDays(Number(days)).map((id) => {
      const start = dealGame({ mode, id, tight: false });
      const moves = start.maze
        ? [...DETOUR, ...finish(shortestWin(start))!.moves]
        : greedyMoves(start, shiftsLeft(start));
      timeOf(targetsFor(start));
      return { hint: timeOf(hintFor(start)), review: timeOf(reviewOf(playOut(start, moves).states, moves)) };
    });
    for (const job of ['hint', 'review'] as const) {
      const samples = times.map((each) => each[job]);
      report(`${mode}: ${job}, median`, percentile(samples, 0.5), 'ms');
      report(`${mode}: ${job}, slowest`, percentile(samples, 1), 'ms');
    }
  }
  report(
    'longest without a pause, targets included',
    pauses.reduce((a, b) => Math.max(a, b)),
    'ms',
    { atMost: 200 },
  );
}
