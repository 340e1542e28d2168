import { finishedRecord } from '../../games/record.ts';
import { GAME_NAMES, type GameRecord } from '../../games/types.ts';
import { variantNameOf } from '../../games/variants.ts';
import { formerKey } from '../clash.ts';
import type { Contents, SavedGame } from './format.ts';

// A release that reads only version 1 would call anything else damage, or drop it. These lists are all that it
// knows, so they never grow, and whatever is added to the app makes a file version 2 by itself.

const FIRST_GAMES: readonly unknown[] = ['rummy', 'maze', 'table'];
const FIRST_VARIANTS = ['rummy', 'rummy-tight', 'maze', 'table'];
const FIRST_PLAY_FIELDS = [
  ...['id', 'moves'],
  ...['mode', 'tight', 'practice', 'settled', 'undone'],
  ...['rules', 'format', 'players', 'seats', 'groups', 'aside'],
];

const isLaterGame = (name: unknown): boolean =>
  GAME_NAMES.some((game) => game === name) && !FIRST_GAMES.includes(name);

const isLaterRecord = (record: GameRecord): boolean => !FIRST_VARIANTS.includes(variantNameOf(record));

function isLaterSave({ slot, play }: SavedGame): boolean {
  const usesLaterField = Object.keys(play).some((field) => play[field] && !FIRST_PLAY_FIELDS.includes(field));
  const isClubDaily = !slot.practice && play.rules === 'club';
  return isLaterGame(slot.game) || usesLaterField || isClubDaily;
}

const needsSecondVersion = ({
  results,
  saves,
  challenges,
  course,
  friends,
  league,
  aside,
}: Contents): boolean =>
  [course, friends, league].some((list) => list.length > 0) ||
  results.some((result) => isLaterRecord(finishedRecord(result, result.day, result.moves))) ||
  saves.some(isLaterSave) ||
  challenges.some(isLaterRecord) ||
  aside.some(({ key }) => isLaterGame(formerKey(key).split('/')[1]));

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
  if (needsSecondVersion(contents)) return { version: 2, written: contents };
  // The sender stays in: version 1 passes over a field that it does not know, and loses no game by that.
  const { course: _course, friends: _friends, league: _league, settings, ...rest } = contents;
  return { version: 1, written: { settings: firstVersionSettings(settings), ...rest } };
}
