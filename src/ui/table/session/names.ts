import { readFormat } from '../../../engine/table/notation.ts';
import type { Cards, Format, TableCard, Terms } from '../../../engine/table/types.ts';
import { peopleAmong, type SeatedPlayer, soloSeat } from '../../../games/table-play.ts';
import { faceName } from '../../kit/cards/faces.ts';
import { cardWords } from '../../locales/en/cards.ts';
import { tableWords } from '../../locales/en/table.ts';

/** Characters that set the direction of text, or end a paragraph. Either could break out of an isolate. */
const DIRECTION_BREAKERS = /[\p{Bidi_Control}\p{Control}\p{Paragraph_Separator}]/gu;

/** A name may be in any script, and must not reorder the words and figures round it. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

/** What a seat is called, ready to be shown or put in a sentence. */
export function seatName(seats: readonly SeatedPlayer[], seat: number): string {
  const words = tableWords.value;
  const { name = '', level } = seats[seat] ?? {};
  const plainName = name.replace(DIRECTION_BREAKERS, '').trim();
  if (plainName) return isolated(plainName);
  if (!level) return soloSeat(seats) === seat ? words.you : words.playerNumber(seat + 1);
  const bots = seats.length - peopleAmong(seats).length;
  return bots === 1
    ? words.bot
    : words.botNumber(seats.slice(0, seat + 1).filter((each) => each.level).length);
}

export const cardName = (card: TableCard, jokers: Cards): string =>
  card !== 'JK' && jokers.includes(card) ? tableWords.value.wildCard(faceName(card)) : faceName(card);

export function wildName({ wild }: Terms): string {
  const ranks: Record<string, string> = cardWords.value.ranks;
  return ranks[wild] ?? wild.replace('T', '10');
}

export function formatName(format: Format): string {
  const { kind, size } = readFormat(format);
  return tableWords.value[kind](size);
}
