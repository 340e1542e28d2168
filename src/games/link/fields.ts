import { idKind } from '../../engine/cards/notation.ts';
import { checksum } from '../checksum.ts';
import { rulesNamed, variantNameOf } from '../variants.ts';
import { moveChoices, takeMoves } from './packed-moves.ts';
import {
  type Choice,
  choiceOf,
  countChoices,
  inBase62,
  listChoices,
  pack,
  takeCount,
  takeList,
  type Unpacker,
  unpack,
} from './packing.ts';
import { cleanNickname, isSenderId, SENDER_ID_LENGTH } from './sender.ts';
import type { Link, LinkFault, Sender, SharedGame } from './types.ts';

// The fields of a version 2 link: `#/s/2/HEAD-GAME-GAME/CHECK`.

/** Only a maze can run so long. Watching works out every position first, and must meet the worker's deadline. */
export const MOST_MOVES = 2000;

/** Room for that many moves. A longer field is refused before its number is worked out. */
const LONGEST_FIELD = 3000;

/** One damaged link in 14 million passes it, and must then still replay. */
export const CHECK_LENGTH = 4;

export function checkOf(body: string): string {
  const digits = inBase62(BigInt(`0x${checksum(body)}`));
  return digits.padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

const YES_OR_NO = [false, true];

const FIRST_YEAR = 2026;
const MONTHS = 12;
const DATES = 31;
const ID_CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789-'];
const BYTES = 256;

function idChoices(id: string): Choice[] {
  if (idKind(id) !== 'daily') return [choiceOf(false, YES_OR_NO), ...listChoices([...id], ID_CHARACTERS)];
  const [year = 0, month = 0, date = 0] = id.split('-').map(Number);
  return [
    choiceOf(true, YES_OR_NO),
    ...countChoices(year - FIRST_YEAR),
    [month - 1, MONTHS],
    [date - 1, DATES],
  ];
}

function takeId(from: Unpacker): string {
  const isDay = from.pick(YES_OR_NO);
  if (!isDay) return takeList(from, ID_CHARACTERS).join('');
  const parts = [FIRST_YEAR + takeCount(from), 1 + from.take(MONTHS), 1 + from.take(DATES)];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

type Head = Pick<Link, 'id' | 'practice'> & { readonly sender: Sender };

export function packHead({ sender, id, practice }: Head): string {
  const nickname = Array.from(new TextEncoder().encode(sender.nickname), (byte): Choice => [byte, BYTES]);
  return sender.id + pack([choiceOf(practice, YES_OR_NO), ...idChoices(id), ...nickname]);
}

export function unpackHead(field: string): Head | null {
  const senderId = field.slice(0, SENDER_ID_LENGTH);
  if (!isSenderId(senderId) || field.length > LONGEST_FIELD) return null;
  const head = unpack(field.slice(SENDER_ID_LENGTH), (from) => {
    const practice = from.pick(YES_OR_NO);
    const id = takeId(from);
    const nickname = new TextDecoder().decode(Uint8Array.from(from.rest(() => from.take(BYTES))));
    return { sender: { id: senderId, nickname: cleanNickname(nickname) }, id, practice };
  });
  // The league files all but practice under the id, which must then be a day.
  const kind = head && idKind(head.id);
  return kind === 'daily' || (kind === 'practice' && head?.practice) ? head : null;
}

/** A new variant goes at the end. A release that has no name at its place says that the link is newer. */
const VARIANTS = ['mini', 'rummy', 'rummy-tight', 'twist', 'maze', 'table', 'table-club'];
const ROOM_FOR_VARIANTS = 16;

const MOST_HINTS = 99;

/** All of a game but its deal's id. */
export const packGame = (shared: SharedGame): string =>
  pack([
    [VARIANTS.indexOf(variantNameOf(shared)), ROOM_FOR_VARIANTS],
    ...countChoices(Math.min(shared.hints, MOST_HINTS)),
    ...moveChoices(shared.game, shared.moves),
  ]);

export function unpackGame(field: string, id: string): SharedGame | LinkFault {
  if (field.length > LONGEST_FIELD) return 'too-long';
  const shared = unpack(field, (from): SharedGame | LinkFault => {
    const rules = rulesNamed(VARIANTS[from.take(ROOM_FOR_VARIANTS)]);
    if (!rules) {
      from.rest(() => from.pick(YES_OR_NO));
      return 'newer';
    }
    const hints = takeCount(from, MOST_HINTS);
    if (hints > MOST_HINTS) return 'altered';
    const moves = takeMoves(rules.game, from);
    return moves.length > MOST_MOVES ? 'too-long' : { ...rules, id, moves, hints };
  });
  return shared ?? 'altered';
}
