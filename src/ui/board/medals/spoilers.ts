import { isDay } from '../../../daily/calendar.ts';
import type { Slot } from '../../../games/types.ts';
import { readResult } from '../../../store/results.ts';

/** Whether a finished game may show the solver's lines: not if it is practice on a day that is still to be played. */
export const mayShowLines = async ({ game, id, practice }: Slot): Promise<boolean> =>
  !practice || !isDay(id) || (await readResult(game, id)) !== undefined;
