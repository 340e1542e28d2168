import { scoreOf } from '../../src/engine/board/game.ts';
import { dealGame } from '../../src/engine/modes/deal.ts';
import { replayedToEnd } from '../../src/engine/solver/replay.ts';
import { finish } from '../../src/engine/solver/search.ts';
import { targetsFor } from '../../src/engine/solver/targets.ts';
import { firstDays, percentile, report, timed } from './measure.ts';
import { plainBeam } from './plain.ts';

const PLAIN_WIDTH = 150;

/** Options: the number of days, 100 unless given, and how many of them the plain beam gets, 5 unless given. */
export function run([days = '100', plainDays = '5']: string[]) {
  for (const tight of [false, true]) {
    const rules = tight ? 'Tight' : 'ordinary';
    const starts = firstDays(Number(days)).map((id) => dealGame({ mode: 'rummy', id, tight }));
    const solved = starts.map((start) => timed(() => finish(targetsFor(start))));
    const crowns = solved.map(({ result }) => result.crown);
    const times = solved.map(({ ms }) => ms);
    report(`${rules}: median game`, percentile(crowns, 0.5), '', { atLeast: tight ? 10_000 : 350_000 });
    report(`${rules}: worst game`, percentile(crowns, 0), '', tight ? undefined : { atLeast: 250_000 });
    report(`${rules}: median time`, percentile(times, 0.5), 'ms', { atMost: 2000 });
    report(`${rules}: slowest`, percentile(times, 1), 'ms', { atMost: 2000 });
    for (const medal of ['gold', 'silver', 'bronze'] as const) {
      report(
        `${rules}: median ${medal} target`,
        percentile(
          solved.map(({ result }) => result[medal]),
          0.5,
        ),
      );
    }

    const plain = starts
      .slice(0, Number(plainDays))
      .map((start) => timed(() => scoreOf(replayedToEnd(start, plainBeam(start, PLAIN_WIDTH)).state)));
    const scores = plain.map(({ result }) => result);
    const name = `${rules}, plain beam on the first ${plain.length}`;
    report(`${name}: median game`, percentile(scores, 0.5));
    report(`${name}: worst game`, percentile(scores, 0));
    report(
      `${name}: median time`,
      percentile(
        plain.map(({ ms }) => ms),
        0.5,
      ),
      'ms',
    );
  }
}
