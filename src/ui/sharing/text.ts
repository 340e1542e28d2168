import { dayNumber, isDay } from '../../daily/calendar.ts';
import { emojiPicture, MEDAL_EMOJI } from '../../games/emoji.ts';
import { sharedGameOf } from '../../games/link/shared-game.ts';
import type { Sender, SharedGame } from '../../games/link/types.ts';
import { fitsInLink, linkRoute } from '../../games/link/write.ts';
import { finishedRecord } from '../../games/record.ts';
import { GAMES } from '../../games/registry.ts';
import type { Award, Day, Result, Slot, Summary } from '../../games/types.ts';
import type { Save } from '../../store/saves.ts';
import { GAME_UI } from '../games/registry.ts';
import { shellWords } from '../locales/en/shell.ts';
import { number } from '../locales/language.ts';
import { listed } from '../locales/listed.ts';

/** Where the app is served from. */
export const appAddress = (): string => location.origin + location.pathname;

/** How a game ended, in a few words. */
export const outcomeText = (ending: Summary & Award): string => GAME_UI[ending.game].outcomeText(ending);

export const hintsText = (hints: number): string => (hints > 0 ? `💡${number(hints)}` : '');

const lines = (...parts: readonly unknown[]): string => parts.filter(Boolean).join('\n');

/** The most that a friend could open: the game, or else its deal, or else the app. */
function sharedRoute(shared: SharedGame, practice: boolean, sender: Sender): string {
  const { game, id } = shared;
  if (!GAMES[game].playOf(shared)) return '';
  return fitsInLink(shared) ? linkRoute({ sender, id, practice, games: [shared] }) : `#/${game}/${id}`;
}

export function gameText(slot: Slot, save: Save, ending: Summary & Award, sender: Sender): string {
  const words = shellWords.value;
  const { game, id, practice } = slot;
  const { hints, play } = save;
  const isLate = !practice && save.begun > id;
  return lines(
    listed(
      'ShiftRummy',
      words.games[game],
      isDay(id) && words.dayNumber(dayNumber(id)),
      GAME_UI[game].kindText?.(id),
      practice && words.practice,
      isLate && words.late,
    ),
    listed(ending.medal && MEDAL_EMOJI[ending.medal], outcomeText(ending), hintsText(hints)),
    emojiPicture(ending, play.moves),
    appAddress() + sharedRoute({ ...finishedRecord(ending, id, play.moves), hints }, practice, sender),
  );
}

/** The outcome, with the hints that it took and whether it was late. */
export const resultText = (result: Result): string =>
  listed(outcomeText(result), hintsText(result.hints), result.begun > result.day && shellWords.value.late);

/** Stands where the medal would, so that the names line up. */
const NO_MEDAL = '▫️';

/** To keep a day short, a game's shape is shown only where it holds figures of its own. */
export function resultLines(result: Result): string {
  const { game, medal, moves } = result;
  return lines(
    `${medal ? MEDAL_EMOJI[medal] : NO_MEDAL} ${listed(shellWords.value.games[game], resultText(result))}`,
    GAMES[game].shiftsByMark && emojiPicture(result, moves),
  );
}

export function dayText(day: Day, results: readonly Result[], sender: Sender): string {
  const games = results.filter(fitsInLink).map(sharedGameOf);
  return lines(
    listed('ShiftRummy', shellWords.value.dayNumber(dayNumber(day))),
    ...results.map(resultLines),
    appAddress() + (games.length > 0 ? linkRoute({ sender, id: day, practice: false, games }) : ''),
  );
}
