import { idKind } from '../../engine/cards/notation.ts';
import { checksum } from '../checksum.ts';
import { asWritten, LONGEST_TEXT } from '../pasted-text.ts';
import { GAME_NAMES } from '../types.ts';
import { rulesNamed } from '../variants.ts';
import { CHECK_LENGTH, checkOf, MOST_MOVES, unpackGame, unpackHead } from './fields.ts';
import type { Link, LinkFault, SharedGame } from './types.ts';

/** In one text, counting each as often as it appears. */
export const MOST_LINKS = 2000;

const NEWEST_VERSION = 2;

/** A link, with its route as it was before any app wrapped or escaped it. */
export interface FoundLink extends Link {
  readonly route: string;
}

/** `1/VARIANT/ID/MOVES/CHECKSUM` */
function readFirstVersion([variantName = '', id = '', movesText = '', tail = '']: string[]):
  | FoundLink
  | LinkFault {
  if (!/^\w{8}/.test(tail)) return 'cut-off';
  const body = [1, variantName, id, movesText].join('/');
  const rules = rulesNamed(variantName);
  if (!tail.startsWith(checksum(body)) || !rules || !idKind(id)) return 'altered';
  const moves = movesText.split('.');
  if (moves.length > MOST_MOVES) return 'too-long';
  const games = [{ ...rules, id, moves, hints: 0 }];
  return { route: `#/s/${body}/${checksum(body)}`, id, practice: idKind(id) === 'practice', games };
}

/** `2/HEAD-GAME-GAME/CHECK` */
function readSecondVersion([body = '', tail = '']: string[]): FoundLink | LinkFault {
  const check = tail.slice(0, CHECK_LENGTH);
  if (check.length < CHECK_LENGTH || /[^\w-]/.test(body + check)) return 'cut-off';
  const [headField = '', ...gameFields] = body.split('-');
  const head = check === checkOf(body) && unpackHead(headField);
  if (!head || gameFields.length === 0) return 'altered';
  if (gameFields.length > GAME_NAMES.length) return 'newer';

  const games: SharedGame[] = [];
  for (const field of gameFields) {
    const shared = unpackGame(field, head.id);
    if (typeof shared === 'string') return shared;
    if (games.some(({ game }) => game === shared.game)) return 'altered';
    games.push(shared);
  }
  return { route: `#/s/2/${body}/${check}`, ...head, games };
}

/** A link ends in a check of fixed length, so whatever follows that is not the link's. */
function readRoute(route: string): FoundLink | LinkFault {
  const [version, ...parts] = route.split('/');
  if (version === '1') return readFirstVersion(parts);
  if (version === '2') return readSecondVersion(parts);
  if (Number(version) > NEWEST_VERSION) return 'newer';
  return /^\d*$/.test(version ?? '') && parts.length > 0 ? 'altered' : 'cut-off';
}

/**
 * Finds every link in text as people paste it: amid a chat, wrapped over lines, or with punctuation stuck to it.
 * Each that cannot be read gives its fault. Whether the moves are legal is for the engine to say.
 */
export function findLinks(text: string): (FoundLink | LinkFault)[] | 'too-much' {
  if (text.length > LONGEST_TEXT) return 'too-much';
  const [, ...routes] = asWritten(text).split(/#\/s(?:\/|$)/);
  return routes.length > MOST_LINKS ? 'too-much' : routes.map(readRoute);
}

/** The first link in the text. */
export function readLink(text: string): FoundLink | LinkFault {
  const found = findLinks(text);
  return found === 'too-much' ? found : (found[0] ?? 'no-link');
}
