import { idKind } from '../engine/cards/notation.ts';
import { checksum } from './checksum.ts';
import { packMoves, unpackMoves } from './packed-moves.ts';
import { GAMES } from './registry.ts';
import { GAME_NAMES, type GameRecord } from './types.ts';

export type LinkFault = 'no-link' | 'cut-off' | 'altered' | 'newer' | 'too-long';

const NEWEST_VERSION = 2;

const LONGEST_TEXT = 30_000;

/** Only a maze can run so long. Watching works out every position first, and must meet the worker's deadline. */
const MOST_MOVES = 2000;

/** What a link calls the rules that a game was played by. */
export const variantNameOf = ({ game, tight }: GameRecord): string =>
  GAMES[game].variants.find((variant) => variant.tight === tight)?.name ?? game;

/**
 * The route of a link. Version 1 prints the moves, and version 2 packs them:
 * `#/s/1/maze/2026-12-25/L3.b2-c2-c3.end/CHECKSUM`, `#/s/2/mini/2026-12-25/x7Qk0bT/CHECKSUM`.
 */
export function linkRoute(record: GameRecord): string {
  const { game, id, moves } = record;
  const version = GAMES[game].formatVersion;
  const movesText = version === 1 ? moves.join('.') : packMoves(moves, id);
  const body = [version, variantNameOf(record), id, movesText].join('/');
  return `#/s/${body}/${checksum(body)}`;
}

export const isTooLongForLink = (record: GameRecord): boolean => readLink(linkRoute(record)) === 'too-long';

/** Redirectors and mail programs escape links, some of them twice. */
const unescaped = (text: string) =>
  text.replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** In version 2, fields may follow the moves, each after a dot. They are for later releases, and are passed over. */
function readMoves(version: number, text: string, id: string): string[] | null {
  const fields = text.split('.');
  return version === 2 ? unpackMoves(fields[0]!, id) : fields;
}

/**
 * Finds a link in text as people paste it: amid a message, wrapped over lines, or with punctuation stuck to it.
 * The checksum has a fixed length, so whatever follows it is not the link's. Whether the moves are legal is
 * for the engine to say.
 */
export function readLink(text: string): GameRecord | LinkFault {
  if (text.length > LONGEST_TEXT) return 'too-long';
  const [, route] = unescaped(text.replace(/^>+|[\s\p{Cf}]/gmu, '')).split(/#\/s(?:\/|$)/);
  if (route === undefined) return 'no-link';
  const [version = '', variantName = '', id = '', movesText = '', tail = ''] = route.split('/');
  if (Number(version) > NEWEST_VERSION) return 'newer';
  if (!/^\w{8}/.test(tail)) return 'cut-off';
  if (!tail.startsWith(checksum([version, variantName, id, movesText].join('/')))) return 'altered';

  const moves = readMoves(Number(version), movesText, id);
  if (!moves || !idKind(id)) return 'altered';
  if (moves.length > MOST_MOVES) return 'too-long';

  for (const game of GAME_NAMES) {
    const variant = GAMES[game].variants.find(({ name }) => name === variantName);
    if (variant) return { game, id, tight: variant.tight, moves };
  }
  // The checksum holds, so the link is as it was written: of a game that came later than this release.
  return Number(version) === NEWEST_VERSION ? 'newer' : 'altered';
}
