import { dayNumber, isDay } from '../../daily/calendar.ts';
import { emojiPicture, MEDAL_EMOJI } from '../../games/emoji.ts';
import { isTooLongForLink, linkRoute } from '../../games/link.ts';
import { finishedRecord } from '../../games/record.ts';
import { GAMES } from '../../games/registry.ts';
import type { GameRecord, Medal, Slot, Summary } from '../../games/types.ts';
import type { Save } from '../../store/saves.ts';
import { GAME_UI } from '../games/registry.ts';
import { shellWords } from '../locales/en/shell.ts';
import { number } from '../locales/language.ts';
import { listed } from '../locales/listed.ts';

/** Where the app is served from. */
export const appAddress = (): string => location.origin + location.pathname;

/** How a game ended, in a few words. */
export const outcomeText = (summary: Summary): string => GAME_UI[summary.game].outcomeText(summary);

/** The most that a friend could open: the game, or else its deal, or else the app. */
function sharedRoute(record: GameRecord): string {
  if (!GAMES[record.game].playOf(record)) return '';
  return isTooLongForLink(record) ? `#/${record.game}/${record.id}` : linkRoute(record);
}

export function shareText({ game, id, practice }: Slot, save: Save, summary: Summary, medal?: Medal): string {
  const words = shellWords.value;
  const isLate = !practice && save.begun > id;
  const record = finishedRecord(summary, id, save.play.moves);
  return [
    listed(
      'ShiftRummy',
      words.games[game],
      isDay(id) && words.dayNumber(dayNumber(id)),
      GAME_UI[game].kindText?.(id),
      practice && words.practice,
      isLate && words.late,
    ),
    listed(medal && MEDAL_EMOJI[medal], outcomeText(summary), save.hints > 0 && `💡${number(save.hints)}`),
    emojiPicture(summary),
    appAddress() + sharedRoute(record),
  ]
    .filter(Boolean)
    .join('\n');
}
