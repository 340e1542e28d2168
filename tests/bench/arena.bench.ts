import { BOTS } from '../../src/engine/bots/decide.ts';
import { playWithBots } from '../../src/engine/bots/play-out.ts';
import type { Bot } from '../../src/engine/bots/types.ts';
import { RULES } from '../../src/engine/table/notation.ts';
import type { Level, Rules } from '../../src/engine/table/types.ts';
import { dealFor } from '../engine/table/support.ts';
import { report, timed } from './measure.ts';

const DUELS = [
  { level: 'easy', rival: 'medium', targets: [{ atLeast: 25 }, { atMost: 40 }] },
  { level: 'expert', rival: 'medium', targets: [{ atLeast: 60 }] },
  { level: 'expert', rival: 'easy', targets: [undefined] },
] as const;

const mean = (samples: readonly number[]) =>
  samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** Half the width of the 95% interval round the samples' mean. */
function margin(samples: readonly number[]) {
  const middle = mean(samples);
  return 1.96 * Math.sqrt(mean(samples.map((sample) => (sample - middle) ** 2)) / (samples.length - 1));
}

/** A bot that keeps the time of each decision, and may be told that dropping is not allowed. */
function entrant(level: Level, mayDrop: boolean) {
  const times: number[] = [];
  const clocked = <Choice>(choose: () => Choice) => {
    const { result, ms } = timed(choose);
    times.push(ms);
    return result;
  };
  const bot: Bot = {
    draw: (view) => clocked(() => BOTS[level].draw(mayDrop ? view : { ...view, dropCost: null })),
    discard: (view) => clocked(() => BOTS[level].discard(view)),
  };
  return { bot, times };
}

/** Two players and no drops. Each shuffle is played from both seats, and the pair is one sample. */
function duel({ level, rival, targets }: (typeof DUELS)[number], rules: Rules, deals: number, seed: string) {
  const { bot, times } = entrant(level, false);
  const pairs = Array.from({ length: deals / 2 }, (_, shuffle) =>
    [0, 1].map((seat) => {
      const bots = [BOTS[rival], BOTS[rival]].with(seat, bot);
      const { winner, scores } = playWithBots(dealFor(`${seed}-${shuffle}`, rules), bots).result!;
      return { win: winner === seat ? 100 : 0, own: scores[seat]!.points, other: scores[1 - seat]!.points };
    }),
  );
  const samples = (field: 'win' | 'own' | 'other') =>
    pairs.map((pair) => mean(pair.map((deal) => deal[field])));
  const wins = samples('win');
  console.log(`\n${level} against ${rival}, ${rules}, ${deals} deals without drops`);
  for (const target of targets) report(`wins (95%: ± ${margin(wins).toFixed(1)})`, mean(wins), '%', target);
  report(`points a deal (${rival}: ${mean(samples('other')).toFixed(2)})`, mean(samples('own')));
  report('time a decision', mean(times), 'ms', { atMost: 20 });
}

/** The expert among medium bots, against medium in the same seat with the same shuffle. Seats take turns. */
function table(players: number, rules: Rules, deals: number, seed: string) {
  const { bot, times } = entrant('expert', true);
  const mediums = Array<Bot>(players).fill(BOTS.medium);
  const scores = Array.from({ length: deals }, (_, shuffle) => {
    const seat = shuffle % players;
    const deal = dealFor(`${seed}-${shuffle}`, rules, players);
    const scoreOf = (bots: Bot[]) => playWithBots(deal, bots).result!.scores[seat]!;
    return { expert: scoreOf(mediums.with(seat, bot)), medium: scoreOf(mediums).points };
  });
  const experts = mean(scores.map(({ expert }) => expert.points));
  const baseline = mean(scores.map(({ medium }) => medium));
  // The interval of a ratio of means, by the delta method.
  const residuals = scores.map(
    ({ expert, medium }) => (100 * (expert.points - (experts / baseline) * medium)) / baseline,
  );
  console.log(`\nexpert at a table of ${players}, ${rules}, ${deals} deals with drops`);
  report(`points a deal (medium: ${baseline.toFixed(2)})`, experts);
  report(`fewer points (95%: ± ${margin(residuals).toFixed(1)})`, 100 * (1 - experts / baseline), '%', {
    atLeast: 15,
  });
  report('deals dropped', mean(scores.map(({ expert }) => (expert.reason.endsWith('drop') ? 100 : 0))), '%');
  report('time a decision', mean(times), 'ms', { atMost: 20 });
}

/** Takes the deals for each figure, the seeds' prefix, and a pattern that picks contests, such as `club.table`. */
export function run([deals = '2000', seed = 'arena', only = '']: string[]) {
  const isWanted = (name: string) => new RegExp(only).test(name);
  for (const rules of RULES) {
    for (const each of DUELS) {
      if (isWanted(`${rules}-${each.level}-${each.rival}`)) duel(each, rules, Number(deals), seed);
    }
    for (const players of [2, 4, 6]) {
      if (isWanted(`${rules}-table-${players}`)) table(players, rules, Number(deals), seed);
    }
  }
}
