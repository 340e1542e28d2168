import { dayNumber } from '../../daily/calendar.ts';
import type { OpenSave } from '../../store/saves.ts';
import { shellWords } from '../locales/en/shell.ts';

/** "No. 359" for a daily game, else "Practice". */
export function nameOf({ slot }: OpenSave<unknown>): string {
  const words = shellWords.value;
  return slot.practice ? words.practice : words.dayNumber(dayNumber(slot.id));
}
