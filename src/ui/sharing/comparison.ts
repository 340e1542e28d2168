import { finishedRecord } from '../../games/record.ts';
import { GAMES } from '../../games/registry.ts';
import type { Summary } from '../../games/types.ts';
import { variantNameOf } from '../../games/variants.ts';
import type { Comparison } from '../games/entry.ts';

/** The name of the rules that a game was played by. */
export const rulesOf = (summary: Summary): string => variantNameOf(finishedRecord(summary, '', []));

/** How the player did against a friend. Scores count only if both played the deal out, by the same rules. */
export function compare(mine: Summary, friends: Summary): Comparison {
  const { wasPlayedOut, betterScore } = GAMES[mine.game];
  if (rulesOf(mine) !== rulesOf(friends)) return 'otherRules';
  if (!wasPlayedOut(friends)) return 'friendStopped';
  if (!wasPlayedOut(mine)) return 'youStopped';
  if (mine.score === friends.score) return 'level';
  const isAhead = betterScore === 'higher' ? mine.score > friends.score : mine.score < friends.score;
  return isAhead ? 'ahead' : 'behind';
}
