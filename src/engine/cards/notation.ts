import type { Card, IdKind, Rank, Suit } from './types.ts';

export const SUITS: readonly Suit[] = ['S', 'H', 'D', 'C'];

export const RANKS: readonly Rank[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'];

/** Every deal is a shuffle of this order, so it can never change. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const FIRST_DAY = '2026-01-01';

/** Text that is not in the notation. Its message names the cause, for the command line. */
export class NotationError extends Error {}

export const rankOf = (card: Card): Rank => card[0] as Rank;

export const suitOf = (card: Card): Suit => card[1] as Suit;

/** From 1 for the ace to 13 for the king. */
export const rankNumber = (card: Card): number => RANKS.indexOf(rankOf(card)) + 1;

export const isCard = (text: string): text is Card => /^[A2-9TJQK][SHDC]$/.test(text);

/** Whether the text is a day from no. 1 on, a practice id, or no id at all. */
export function idKind(text: string): IdKind | null {
  if (/^[a-z][a-z0-9-]{0,23}$/.test(text)) return 'practice';
  return text >= FIRST_DAY && isCalendarDate(text) ? 'daily' : null;
}

export function checkId(text: string): void {
  if (idKind(text)) return;
  throw new NotationError(`"${text.slice(0, 60)}" is neither a date from ${FIRST_DAY} on nor a practice id`);
}

function isCalendarDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const [year = 0, month = 0, day = 0] = text.split('-').map(Number);
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const daysInMonth = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  return day >= 1 && day <= daysInMonth;
}
