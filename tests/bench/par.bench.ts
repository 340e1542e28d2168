import { dealGame } from '../../src/engine/modes/deal.ts';
import { shortestWin } from '../../src/engine/solver/par.ts';
import { replayed } from '../../src/engine/solver/replay.ts';
import { finish } from '../../src/engine/solver/search.ts';
import { firstDays, percentile, report, timed } from './measure.ts';
import { plainPar } from './plain.ts';

const mean = (samples: number[]) => samples.reduce((total, sample) => total + sample) / samples.length;

/** Options: the number of days, 365 unless given, and how many of them the plain search gets, 20 unless given. */
export function run([days = '365', plainDays = '20']: string[]) {
  const mazes = firstDays(Number(days)).map((id) => {
    const state = dealGame({ mode: 'maze', id, tight: false });
    const { result: win, ms } = timed(() => finish(shortestWin(state)));
    return { id, state, win, ms, won: replayed(state, win?.moves ?? []).state.over === 'won' };
  });
  const share = (test: (maze: (typeof mazes)[number]) => unknown) =>
    (100 * mazes.filter(test).length) / mazes.length;
  const times = mazes.map(({ ms }) => ms);
  report(
    'won',
    share(({ won }) => won),
    '%',
    { atLeast: 100 },
  );
  report(
    'proven',
    share(({ win }) => win?.proven),
    '%',
    { atLeast: 95 },
  );
  for (const par of [...new Set(mazes.map(({ win }) => win?.shifts))].sort()) {
    report(
      `par ${par}`,
      share(({ win }) => win?.shifts === par),
      '%',
    );
  }
  report('median', percentile(times, 0.5), 'ms', { atMost: 100 });
  report('95th percentile', percentile(times, 0.95), 'ms', { atMost: 2000 });
  report('slowest', percentile(times, 1), 'ms');

  const sample = mazes.slice(0, Number(plainDays));
  const plainTimes = sample.map(({ id, state, win }) => {
    const { result, ms } = timed(() => plainPar(state, 3));
    if (result !== (win && win.shifts <= 3 ? win.shifts : null))
      throw new Error(`The two searches differ on ${id}.`);
    return ms;
  });
  const ownTimes = times.slice(0, sample.length);
  report(`first ${sample.length}: plain search to depth 3, mean`, mean(plainTimes), 'ms');
  report(`first ${sample.length}: the solver to any depth, mean`, mean(ownTimes), 'ms');
  report('speed-up', mean(plainTimes) / mean(ownTimes), '×', { atLeast: 20 });
}
