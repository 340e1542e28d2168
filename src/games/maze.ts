import * as v from 'valibot';
import { parseMove } from '../engine/board/notation.ts';
import { savedAsBoard } from './board.ts';
import type { GameEntry } from './entry.ts';
import { CountSchema, RESULT_FIELDS } from './schemas.ts';
import type { MazeSummary } from './types.ts';

/** In the order of the gates. */
const GATE_COLOURS = ['🔴', '🟠', '🟡', '🟢', '🔵', '🟣'];

const gotOut = ({ won }: MazeSummary): boolean => won;

/** Every bank opens a gate. */
export function shiftsByGate(moves: readonly string[]): number[] {
  const counts: number[] = [];
  let shifts = 0;
  for (const { kind } of moves.map(parseMove)) {
    if (kind === 'shift') shifts++;
    if (kind !== 'bank') continue;
    counts.push(shifts);
    shifts = 0;
  }
  return counts;
}

export const maze = {
  ...savedAsBoard('maze'),
  resultSchema: v.object({
    game: v.literal('maze'),
    ...RESULT_FIELDS,
    shifts: CountSchema,
    gates: CountSchema,
    won: v.boolean(),
  }),
  variants: [{ name: 'maze', tight: false }],
  betterScore: 'higher',
  wasPlayedOut: gotOut,
  isWon: gotOut,
  emoji: ({ gates }: MazeSummary) => GATE_COLOURS.map((colour, gate) => (gate < gates ? colour : '🔒')),
  shiftsByMark: shiftsByGate,
} satisfies GameEntry<'maze'>;
