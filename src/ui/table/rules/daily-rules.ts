import { isDay } from '../../../daily/calendar.ts';
import type { Rules } from '../../../engine/table/types.ts';
import { dailyRecordOf, freshTablePlay, type TablePlay } from '../../../games/table-play.ts';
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

/**
 * The rules that a save should open under. Until its first move a day's deal follows the setting, unless a friend's
 * link led to it: it then starts under the friend's rules, and keeps whichever the player picks at the table.
 */
export async function openingRules({ slot, current }: OpenSave<TablePlay>): Promise<Rules> {
  const { play, revision } = current;
  if (!mayChooseRules(play)) return play.rules;
  const challenge = await readChallenge(slot);
  if (!challenge) return settings.peek().tableRules ?? play.rules;
  return revision === 0 ? dailyRecordOf(challenge).rules : play.rules;
}
