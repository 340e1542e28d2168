import { GAMES } from './registry.ts';
import type { Medal, Summary } from './types.ts';

export const MEDAL_EMOJI: Record<Medal, string> = { bronze: '🥉', silver: '🥈', gold: '🥇', crown: '👑' };

const MARKS_IN_A_ROW = 10;

/** One piece of a game's shape: a meld, a gate, a turn. */
export interface Mark {
  readonly emoji: string;
  /** The shifts that it took, in a game that counts them by the mark. */
  readonly shifts: number | undefined;
}

export function marksOf(summary: Summary, moves: readonly string[]): Mark[] {
  const entry = GAMES[summary.game];
  const shiftsByMark = entry.shiftsByMark?.(moves) ?? [];
  return entry.emoji(summary).map((emoji, place) => ({ emoji, shifts: shiftsByMark[place] }));
}

/** The shape of a game, in rows, for a share text. */
export function emojiPicture(summary: Summary, moves: readonly string[]): string {
  const startsRow = (place: number): boolean => place > 0 && place % MARKS_IN_A_ROW === 0;
  return marksOf(summary, moves)
    .map(({ emoji, shifts }) => (shifts === undefined ? emoji : `${emoji}${shifts} `))
    .map((mark, place) => (startsRow(place) ? `\n${mark}` : mark))
    .join('')
    .trim();
}
