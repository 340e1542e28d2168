import { startFrom } from '../../src/cli/board.ts';
import { parseMove } from '../../src/engine/board/notation.ts';
import type { BoardState } from '../../src/engine/board/state.ts';
import { dealGame } from '../../src/engine/modes/deal.ts';
import { replayed } from '../../src/engine/solver/replay.ts';
import { finish } from '../../src/engine/solver/search.ts';
import { targetsFor } from '../../src/engine/solver/targets.ts';
import { TWISTS, twistOf } from '../../src/engine/twist/notation.ts';
import { casesFor } from '../cli/cases.ts';
import { firstDays, percentile, report, timed } from './measure.ts';

const median = (samples: readonly number[]) => percentile(samples, 0.5);

const timedTargets = (start: BoardState) => timed(() => finish(targetsFor(start)));

/** Option: the number of weeks, 26 unless given. */
export function run([weeks = '26']: string[]) {
  compareWithBaseline();
  const days = firstDays(Number(weeks) * TWISTS.length);
  for (const twist of TWISTS)
    survey(
      twist,
      days.filter((id) => twistOf(id) === twist),
    );
}

function compareWithBaseline() {
  const solved = casesFor('twist-baseline').map(({ ask, baseline }) => {
    const { result, ms } = timedTargets(startFrom(ask));
    return { twist: ask.twist, ratio: result.crown / baseline, ms };
  });
  const ratios = solved.map(({ ratio }) => ratio);
  const times = solved.map(({ ms }) => ms);
  report(`Crown over baseline, median of ${solved.length}`, median(ratios), '', { atLeast: 1.1 });
  report('Crown over baseline, worst', percentile(ratios, 0), '', { atLeast: 0.95 });
  for (const twist of TWISTS) {
    report(`  ${twist}: median`, median(solved.flatMap((each) => (each.twist === twist ? each.ratio : []))));
  }
  report('Time for the targets, median', median(times), 'ms', { atMost: 2000 });
  report('Time for the targets, slowest', percentile(times, 1), 'ms');
}

function survey(twist: string, ids: readonly string[]) {
  const days = ids.map((id) => {
    const start = dealGame({ mode: 'twist', id, tight: false });
    const targets = finish(targetsFor(start));
    const { melds } = replayed(start, targets.crownLine.map(parseMove)).state;
    return { ...targets, bestMeld: Math.max(...melds.map(({ score }) => score)) };
  });
  console.log(`\n${twist}, ${days.length} days`);
  for (const medal of ['bronze', 'silver', 'gold', 'crown'] as const) {
    report(`  median ${medal}`, median(days.map((day) => day[medal])));
  }
  const crowns = days.map(({ crown }) => crown);
  const spread = { lowest: 0, 'lower quartile': 0.25, 'upper quartile': 0.75, highest: 1 };
  for (const [name, share] of Object.entries(spread)) report(`  crown, ${name}`, percentile(crowns, share));
  const shares = days.map(({ bestMeld, crown }) => (100 * bestMeld) / crown);
  report("  best meld's share of the crown, median", median(shares), '%', { atMost: 50 });
}
