import type { BoardRecord } from '../../../engine/board/types.ts';
import { freshBoardPlay } from '../../../games/board-play.ts';
import type { Slot } from '../../../games/types.ts';
import { openSave } from '../../../store/saves.ts';

/** Makes a position the practice game of its deal, and answers the slot to open. */
export async function startPractice({ mode, id, tight, moves }: BoardRecord): Promise<Slot> {
  const slot = { game: mode, id, practice: true };
  const play = { ...freshBoardPlay(mode, slot), tight, moves };
  const save = await openSave(slot, play);
  await save.write({ play, hints: 0, hinted: [] });
  return slot;
}
