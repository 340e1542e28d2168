import { canonical } from '../../../games/canonical.ts';
import { GAMES } from '../../../games/registry.ts';
import type { AnyPlay, GameRecord, Slot } from '../../../games/types.ts';
import { openSave } from '../../../store/saves.ts';

/** A day's game before its first move. A board's save says whether it is practice, and a record's is. */
function startOf(record: GameRecord): AnyPlay | null {
  const play = GAMES[record.game].playOf({ ...record, moves: [] });
  return play && { ...play, ...('practice' in play && { practice: false }) };
}

/** Puts the player's daily game under the rules of a friend's, unless it has been begun. */
export async function adoptRules(slot: Slot, friends: GameRecord): Promise<void> {
  const { setupOf, hasRulesSetting } = GAMES[slot.game];
  const start = startOf(friends);
  const usualStart = startOf({ ...friends, tight: false, club: undefined });
  if (!start || !usualStart) return;
  const save = await openSave(slot, usualStart);
  const { play, revision } = save.current;
  const isOpenToChoice = hasRulesSetting && revision === 0;
  const isOther = canonical(setupOf(play)) !== canonical(setupOf(start));
  if (play.moves.length === 0 && (isOther || isOpenToChoice)) await save.write({ play: start });
}
