import type { Medal, Summary } from '../games/types.ts';

export const MEDAL_EMOJI: Record<Medal, string> = { bronze: '🥉', silver: '🥈', gold: '🥇', crown: '👑' };

/** In the order of the gates. */
const GATES = ['🔴', '🟠', '🟡', '🟢', '🔵', '🟣'];

const TABLE_ENDINGS = { won: '🏆', lost: '🏁', 'first-drop': '🏳️', 'middle-drop': '🏳️' };

const meldSquare = (score: number) =>
  score < 100 ? '🟩' : score < 1000 ? '🟦' : score < 10_000 ? '🟪' : '🟨';

const inRowsOfTen = (marks: readonly string[]) =>
  marks.map((mark, index) => (index > 0 && index % 10 === 0 ? `\n${mark}` : mark)).join('');

/** The shape of a game, which gives away no card, square or shift. */
export function emojiPicture(summary: Summary): string {
  if (summary.game === 'rummy') return inRowsOfTen(summary.meldScores.map(meldSquare));
  if (summary.game === 'maze')
    return GATES.map((gate, index) => (index < summary.gates ? gate : '🔒')).join('');
  return inRowsOfTen([
    ...Array<string>(Math.min(summary.turns, 29)).fill('🎴'),
    TABLE_ENDINGS[summary.outcome],
  ]);
}
