import { dayNumber, isDay } from '../../daily/calendar.ts';
import { emojiPicture, MEDAL_EMOJI } from '../../daily/emoji.ts';
import { linkRoute } from '../../games/link.ts';
import type { Medal, Slot, Summary } from '../../games/types.ts';
import type { Save } from '../../store/saves.ts';
import { homeWords } from '../locales/en/home.ts';
import { shareWords } from '../locales/en/share.ts';
import { shellWords } from '../locales/en/shell.ts';
import { number } from '../locales/language.ts';

export const listed = (...parts: readonly unknown[]): string => parts.filter(Boolean).join(' · ');

/** Where the app is served from. */
export const appAddress = (): string => location.origin + location.pathname;

/** How a game ended, in a few words. */
export function outcomeText(summary: Summary): string {
  const { points, won, gaveUp } = homeWords.value;
  const { shifts, tight } = shareWords.value;
  if (summary.game === 'rummy') return listed(points(summary.score), summary.tight && tight);
  if (summary.game === 'maze')
    return summary.won ? listed(points(summary.score), shifts(summary.shifts)) : gaveUp;
  return listed(summary.outcome === 'won' && won, points(summary.score));
}

export function shareText({ game, id, practice }: Slot, save: Save, summary: Summary, medal?: Medal): string {
  const words = shellWords.value;
  const isLate = !practice && save.begun > id;
  const tight = summary.game === 'rummy' && summary.tight;
  // At the table only the daily deal is known from its id alone.
  const route = game === 'table' && !isDay(id) ? '' : linkRoute({ game, id, tight, moves: save.play.moves });
  return [
    listed(
      'ShiftRummy',
      words.games[game],
      isDay(id) && words.dayNumber(dayNumber(id)),
      practice && words.practice,
      isLate && homeWords.value.late,
    ),
    listed(medal && MEDAL_EMOJI[medal], outcomeText(summary), save.hints > 0 && `💡${number(save.hints)}`),
    emojiPicture(summary),
    appAddress() + route,
  ]
    .filter(Boolean)
    .join('\n');
}
