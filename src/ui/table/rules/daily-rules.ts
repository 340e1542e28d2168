import { isDay } from '../../../daily/calendar.ts';
import type { Rules } from '../../../engine/table/types.ts';
import { freshTablePlay, type TablePlay } from '../../../games/table-play.ts';
import type { Slot } from '../../../games/types.ts';
import { readChallenge } from '../../../store/challenges.ts';
import type { OpenSave } from '../../../store/saves.ts';
import { settings } from '../../../store/settings.ts';

/** A day's deal is under the player's rules. Any other id gives everyone the same Classic deal. */
export function freshPlayFor({ id }: Slot): TablePlay {
  const play = freshTablePlay(id);
  return isDay(id) ? { ...play, rules: settings.peek().tableRules ?? play.rules } : play;
}

export const mayChooseRules = ({ id, moves }: TablePlay): boolean => isDay(id) && moves.length === 0;

/** Until its first move a day's deal follows the setting, unless a friend's link has given it the friend's rules. */
export async function openingRules({ slot, current: { play } }: OpenSave<TablePlay>): Promise<Rules> {
  const followsSetting = mayChooseRules(play) && !(await readChallenge(slot));
  return (followsSetting && settings.peek().tableRules) || play.rules;
}
