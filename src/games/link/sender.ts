import { shortened } from '../table-schema.ts';
import { ALPHABET } from './packing.ts';

/** Over 14 million ids, so that two in one league are all but sure to differ. */
export const SENDER_ID_LENGTH = 4;

export const isSenderId = (text: string): boolean =>
  text.length === SENDER_ID_LENGTH && [...text].every((character) => ALPHABET.includes(character));

export function freshSenderId(): string {
  const draws = crypto.getRandomValues(new Uint32Array(SENDER_ID_LENGTH));
  return Array.from(draws, (draw) => ALPHABET.charAt(draw % ALPHABET.length)).join('');
}

/** One short line, with no character that could turn round the text beside it. */
export function cleanNickname(typed: string): string {
  const line = typed.replace(/[\p{Bidi_Control}\p{Surrogate}]/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
  return shortened(line.normalize().trim()).trim();
}
