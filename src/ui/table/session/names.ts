import { readFormat } from '../../../engine/table/notation.ts';
import type { Cards, Format, Level, TableCard, Terms } from '../../../engine/table/types.ts';
import { asSeen } from '../../../games/as-seen.ts';
import { type SeatedPlayer, soloSeat } from '../../../games/table-play.ts';
import { faceName } from '../../kit/cards/faces.ts';
import { cardWords } from '../../locales/en/cards.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';

/** Characters that set the direction of text, or end a paragraph. Either could break out of an isolate. */
const DIRECTION_BREAKERS = /[\p{Bidi_Control}\p{Control}\p{Paragraph_Separator}]/gu;

/** A name may be in any script, and must not reorder the words and figures round it. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

/** The name that was given to a seat, or nothing if none of it can be seen. */
export function typedName({ name }: SeatedPlayer): string {
  const text = name.replace(DIRECTION_BREAKERS, '').trim();
  return asSeen(text) ? text : '';
}

/** Guests choose their names unseen by each other, so the later of two namesakes is numbered. */
function numbered(name: string, earlierSeats: readonly SeatedPlayer[]): string {
  const namesakes = earlierSeats.filter((player) => asSeen(typedName(player)) === asSeen(name));
  return namesakes.length === 0 ? name : `${name} (${number(namesakes.length + 1)})`;
}

/** What a level's bot is called when it is the only one. */
const botName = (level: Level): string => tableWords.value.botNames[level][0] ?? '';

/** Bots of a level take its names in order, passing over any that someone at the table has. */
function freeBotName(seats: readonly SeatedPlayer[], seat: number, level: Level): string {
  const taken = seats.map((player) => typedName(player).toLowerCase());
  const free = tableWords.value.botNames[level].filter((name) => !taken.includes(name.toLowerCase()));
  const earlier = seats.slice(0, seat).filter((player) => player.level === level && !typedName(player));
  return free[earlier.length] ?? botName(level);
}

/** What a seat is called, ready to be shown or put in a sentence. */
export function seatName(seats: readonly SeatedPlayer[], seat: number): string {
  const words = tableWords.value;
  const player = seats[seat] ?? { name: '', level: null };
  const name = typedName(player);
  if (name) return isolated(numbered(name, seats.slice(0, seat)));
  if (player.level) return freeBotName(seats, seat, player.level);
  return soloSeat(seats) === seat ? words.you : words.playerNumber(seat + 1);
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
