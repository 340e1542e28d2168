import type { BoardRecord } from '../../../engine/board/types.ts';
import type { Slot } from '../../../games/types.ts';
import { openSave } from '../../../store/saves.ts';
import { freshPlay } from './fresh.ts';

/** Makes a position the practice game of its deal, and answers the slot to open. */
export async function startPractice({ mode, id, tight, moves }: BoardRecord): Promise<Slot> {
  const slot = { game: mode, id, practice: true };
  const play = { ...freshPlay(mode, slot), tight, moves };
  const save = await openSave(slot, play);
  await save.write({ play, hints: 0 });
  return slot;
}
