import { GAMES } from './registry.ts';
import type { Medal, Summary } from './types.ts';

export const MEDAL_EMOJI: Record<Medal, string> = { bronze: '🥉', silver: '🥈', gold: '🥇', crown: '👑' };

const MARKS_IN_A_ROW = 10;

/** The shape of a game, in rows, for a share text. */
export function emojiPicture(summary: Summary): string {
  const startsRow = (place: number): boolean => place > 0 && place % MARKS_IN_A_ROW === 0;
  return GAMES[summary.game]
    .emoji(summary)
    .map((mark, place) => (startsRow(place) ? `\n${mark}` : mark))
    .join('');
}
