import { GAMES } from '../../games/registry.ts';
import { GAME_NAMES } from '../../games/types.ts';
import { formerKey } from '../clash.ts';
import type { Contents } from './format.ts';

/** The games that version 1 cannot hold. A release that knows no other version would call them damage. */
const LATER_GAMES: readonly unknown[] = GAME_NAMES.filter((game) => GAMES[game].formatVersion > 1);

const isLaterGame = (name: unknown): boolean => LATER_GAMES.includes(name);

const gamesIn = ({ results, saves, challenges, aside }: Contents): unknown[] => [
  ...results.map(({ game }) => game),
  ...saves.map(({ slot }) => slot.game),
  ...challenges.map(({ game }) => game),
  ...aside.map(({ key }) => formerKey(key).split('/')[1]),
];

/**
 * To have been offered a later game's lesson is not worth a newer version. It is left out, since a release that
 * does not know the game would drop the whole list.
 */
function firstVersionSettings(settings: Contents['settings']): Contents['settings'] {
  const { tutorialsOffered } = settings;
  if (!Array.isArray(tutorialsOffered)) return settings;
  return { ...settings, tutorialsOffered: tutorialsOffered.filter((game) => !isLaterGame(game)) };
}

/** The oldest version that can hold all of this, and the contents as that version has them. */
export function inOldestVersion(contents: Contents): { readonly version: 1 | 2; readonly written: object } {
  const { course, settings, ...games } = contents;
  if (course.length > 0 || gamesIn(contents).some(isLaterGame)) return { version: 2, written: contents };
  return { version: 1, written: { settings: firstVersionSettings(settings), ...games } };
}
