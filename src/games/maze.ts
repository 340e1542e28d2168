import * as v from 'valibot';
import { savedAsBoard } from './board.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, RESULT_FIELDS } from './schemas.ts';
import type { MazeSummary } from './types.ts';

/** In the order of the gates. */
const GATE_COLOURS = ['🔴', '🟠', '🟡', '🟢', '🔵', '🟣'];

const gotOut = ({ won }: MazeSummary): boolean => won;

export const maze = {
  ...savedAsBoard('maze'),
  formatVersion: 1,
  resultSchema: v.object({
    game: v.literal('maze'),
    ...RESULT_FIELDS,
    shifts: CountSchema,
    gates: CountSchema,
    won: v.boolean(),
  }),
  variants: [{ name: 'maze', tight: false }],
  betterScore: 'higher',
  scoresLosses: true,
  wasPlayedOut: gotOut,
  isWon: gotOut,
  emoji: ({ gates }: MazeSummary) => GATE_COLOURS.map((colour, gate) => (gate < gates ? colour : '🔒')),
} satisfies GameEntry<'maze'>;
