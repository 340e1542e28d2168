import * as v from 'valibot';
import { savedAsBoard } from './board.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, RESULT_FIELDS } from './schemas.ts';
import type { MiniSummary } from './types.ts';

/** With its ending, the picture then fills two rows at most. */
const MOST_SHIFTS_SHOWN = 19;

const isCleared = ({ cleared }: MiniSummary): boolean => cleared;

/** Green for each shift within par, and yellow for each over it. */
function shiftSquares({ shifts, par }: MiniSummary): string[] {
  const length = Math.min(shifts, MOST_SHIFTS_SHOWN);
  return Array.from({ length }, (_, shift) => (shift < par ? '🟩' : '🟨'));
}

export const mini = {
  ...savedAsBoard('mini'),
  resultSchema: v.object({
    game: v.literal('mini'),
    ...RESULT_FIELDS,
    shifts: CountSchema,
    par: CountSchema,
    cleared: v.boolean(),
  }),
  variants: [{ name: 'mini', tight: false }],
  betterScore: 'lower',
  wasPlayedOut: isCleared,
  isWon: isCleared,
  emoji: (summary: MiniSummary) => (summary.cleared ? [...shiftSquares(summary), '✨'] : ['🏳️']),
} satisfies GameEntry<'mini'>;
