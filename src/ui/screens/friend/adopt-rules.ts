import { rulesNameOf } from '../../../engine/board/notation.ts';
import type { BoardPlay } from '../../../engine/board/types.ts';
import { freshBoardPlay } from '../../../games/board-play.ts';
import { GAMES } from '../../../games/registry.ts';
import type { AnyPlay, GameRecord, Slot } from '../../../games/types.ts';
import { openSave } from '../../../store/saves.ts';

/** Only board games have a choice of rules for a day's deal. */
const isBoardPlay = (play: AnyPlay | null): play is BoardPlay => play !== null && 'mode' in play;

/** Puts the player's daily game under the rules of a friend's, unless it has been begun. */
export async function adoptRules(slot: Slot, friends: GameRecord): Promise<void> {
  const start = GAMES[slot.game].playOf({ ...friends, moves: [] });
  if (!isBoardPlay(start)) return;
  const save = await openSave(slot, freshBoardPlay(start.mode, slot));
  const mine = save.current.play;
  if (mine.moves.length > 0 || rulesNameOf(mine) === rulesNameOf(start)) return;
  await save.write({ play: { ...start, practice: slot.practice } });
}
