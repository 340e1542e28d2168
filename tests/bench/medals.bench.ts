import { verdictOn } from '../../src/engine/bots/verdict.ts';
import { RULES } from '../../src/engine/table/notation.ts';
import type { Rules } from '../../src/engine/table/types.ts';
import { MEDALS } from '../../src/games/types.ts';
import { PLAYERS, playDaily } from '../engine/bots/daily-players.ts';
import { firstDays, percentile, report, timed } from './measure.ts';

type PlayerName = keyof typeof PLAYERS;

const AWARDS = ['none', ...MEDALS];

const MOSTLY = { atLeast: 50 };
const NEVER = { atMost: 0 };

/** The awards that each way of playing should earn, and on what share of the days. */
const GOALS: Partial<Record<PlayerName, [awards: string[], share: typeof MOSTLY | typeof NEVER]>> = {
  easy: [['none', 'bronze'], MOSTLY],
  medium: [['silver'], MOSTLY],
  expert: [['gold', 'crown'], MOSTLY],
  'expert, never dropping': [['gold', 'crown'], MOSTLY],
  'drops at once': [[...MEDALS], NEVER],
  'drops after one expert turn': [[...MEDALS], NEVER],
  'declares at once': [[...MEDALS], NEVER],
};

function survey(name: PlayerName, rules: Rules, days: readonly string[]) {
  const games = days.map((id) => {
    const { deals, isWon } = playDaily(id, rules, PLAYERS[name]);
    const { result, ms } = timed(() => verdictOn(deals, 0)!);
    return { ...result, award: result.medal ?? 'none', isWon, ms };
  });
  const shareOf = (awards: readonly string[]) =>
    (100 * games.filter(({ award }) => awards.includes(award)).length) / games.length;
  const median = (of: typeof games, field: 'accuracy' | 'ms') =>
    percentile(
      of.map((game) => game[field]),
      0.5,
    );

  console.log(
    `\n${name}, ${rules}: ${AWARDS.map((award) => `${award} ${shareOf([award]).toFixed(0)}%`).join(', ')}`,
  );
  report('median accuracy', median(games, 'accuracy'), '%');
  const won = games.filter(({ isWon }) => isWon);
  const lost = games.filter(({ isWon }) => !isWon);
  if (won.length > 0) report(`  on the ${won.length} days won`, median(won, 'accuracy'), '%');
  if (lost.length > 0) report(`  on the ${lost.length} days lost`, median(lost, 'accuracy'), '%');
  report(
    'days dropped',
    (100 * games.filter(({ forfeit }) => forfeit === 'drop').length) / games.length,
    '%',
  );
  report('median time a verdict', median(games, 'ms'), 'ms');
  const goal = GOALS[name];
  if (goal) report(goal[0].join(' or '), shareOf(goal[0]), '%', goal[1]);
}

/** The medals that each way of playing earns in the player's seat. Options: the days, and a pattern such as `club.easy`. */
export function run([days = '365', only = '']: string[]) {
  for (const rules of RULES) {
    for (const name of Object.keys(PLAYERS) as PlayerName[]) {
      if (new RegExp(only).test(`${rules}-${name}`)) survey(name, rules, firstDays(Number(days)));
    }
  }
}
