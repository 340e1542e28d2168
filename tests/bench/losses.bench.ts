import { FORMATS, PLAYER_COUNTS, RULES } from '../../src/engine/table/notation.ts';
import { CALM, STORM, type Weather } from '../net/support/simulation.ts';
import { type Plan, playStormyMatch } from '../net/support/stormy-match.ts';
import { report } from './measure.ts';

/** Every format at every table size under both rule sets, and each again with a bot in one guest's place. */
const PLANS: Plan[] = [0, 1].flatMap((wantedBots) =>
  RULES.flatMap((rules) =>
    PLAYER_COUNTS.flatMap((players) => {
      const bots = Math.min(wantedBots, players - 2);
      return FORMATS.map((format) => ({ rules, format, rejoining: true, guests: players - 1 - bots, bots }));
    }),
  ),
);

async function playMatches(count: number, weather: Weather) {
  const played: Awaited<ReturnType<typeof playStormyMatch>>[] = [];
  for (let index = 0; index < count; index++) {
    const seed = `match-${index}`;
    await playStormyMatch(seed, PLANS[index % PLANS.length]!, weather).then(
      (match) => played.push(match),
      (error) => console.error(`${seed} failed:`, error),
    );
  }
  const total = (pick: (match: (typeof played)[number]) => number) =>
    played.reduce((sum, match) => sum + pick(match), 0);
  const moves = total(({ saved }) => saved);

  console.log(
    `\n${weather.lostPercent}% lost, ${weather.doubledPercent}% doubled, up to ${weather.longestDelayMs} ms late`,
  );
  report('matches finished with no wrong view or move', played.length, '', { atLeast: count });
  report('moves saved', moves);
  report(
    "people's moves accepted, and found in the save",
    total(({ accepted }) => accepted),
  );
  report(
    'views checked',
    total(({ views }) => views),
  );
  report(
    'reloads',
    total(({ reloads }) => reloads),
  );
  report(
    'rejoins',
    total(({ view }) => view.rejoins.length),
  );
  report('packets for each move', total(({ packets }) => packets) / moves);
  report('simulated time for each move', total(({ simulatedMs }) => simulatedMs) / moves, 'ms');
  report('largest packet', Math.max(...played.map(({ largestPacket }) => largestPacket)) / 1000, 'kB');
}

/** Whole matches over the simulated relay. The baseline has the same delays, and loses and doubles nothing. */
export async function run([count = '1000']: string[]) {
  await playMatches(Math.min(Number(count), PLANS.length), { ...CALM, longestDelayMs: STORM.longestDelayMs });
  await playMatches(Number(count), STORM);
}
