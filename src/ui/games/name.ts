import { dayNumber } from '../../daily/calendar.ts';
import type { OpenSave } from '../../store/saves.ts';
import { shellWords } from '../locales/en/shell.ts';

/** "No. 359" for a daily game, "No. 359 · Late" if it is begun after its day, else "Practice". */
export function nameOf({ slot, begun }: OpenSave<unknown>): string {
  const words = shellWords.value;
  if (slot.practice) return words.practice;
  const name = words.dayNumber(dayNumber(slot.id));
  return begun > slot.id ? `${name} · ${words.late}` : name;
}
