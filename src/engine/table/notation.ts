import { isCard, NotationError } from '../cards/notation.ts';
import type { DealMove, Format, Level, Rules, TableCard, TableMove, TableRecord } from './types.ts';

/** The most that a deal can cost, and the price of an invalid declaration. */
export const FULL_COUNT = 80;

export const RULES: readonly Rules[] = ['classic', 'club'];

export const FORMATS: readonly Format[] = [
  'deals-1',
  'deals-2',
  'deals-3',
  'deals-6',
  'pool-101',
  'pool-201',
];

export const LEVELS: readonly Level[] = ['easy', 'medium', 'expert'];

export const PLAYER_COUNTS: readonly number[] = [2, 3, 4, 5, 6];

/** The form of a record's secret. */
export const SECRET = /^[0-9a-f]{64}$/;

const LETTERS = { closed: 'c', open: 'o', drop: 'x', next: 'n' } as const;
const LETTERED = ['closed', 'open', 'drop', 'next'] as const;
const REJOIN = /^r[0-5]$/;

export const isTableCard = (text: string): text is TableCard => text === 'JK' || isCard(text);

/** The person sits in seat 0, and the medium bot in seat 1. */
export function dailyRecord(id: string, moves: readonly string[] = []): TableRecord {
  return { id, rules: 'classic', format: 'deals-1', players: 2, moves };
}

/** A record less whatever else its holder keeps with it, and less the options that it does not use. */
export function recordOf({
  id,
  secret,
  rules,
  format,
  players,
  rejoining,
  dealt,
  moves,
}: TableRecord): TableRecord {
  const options = { ...(secret && { secret }), ...(rejoining && { rejoining }), ...(dealt && { dealt }) };
  return { id, rules, format, players, ...options, moves };
}

export function readFormat(format: Format): { readonly kind: 'deals' | 'pool'; readonly size: number } {
  const [kind, size] = format.split('-');
  return { kind: kind as 'deals' | 'pool', size: Number(size) };
}

export const isDealMove = (move: TableMove): move is DealMove =>
  move.kind !== 'next' && move.kind !== 'rejoin';

export function writeTableMove(move: TableMove): string {
  if (move.kind === 'discard') return move.card;
  if (move.kind === 'rejoin') return `r${move.seat}`;
  if (move.kind !== 'declare') return LETTERS[move.kind];
  return [move.card, ...move.groups.map((group) => group.join('')).filter(Boolean)].join('-');
}

export function readTableMove(text: string): TableMove {
  const kind = LETTERED.find((each) => LETTERS[each] === text);
  if (kind) return { kind };
  if (REJOIN.test(text)) return { kind: 'rejoin', seat: Number(text[1]) };
  const [card = '', ...parts] = text.split('-');
  const groups = parts.map((part) => part.match(/..?/gs) ?? ['']);
  if (!isTableCard(card) || !groups.every((group) => group.every(isTableCard))) {
    throw new NotationError(`${JSON.stringify(text.slice(0, 60))} is not a table move`);
  }
  return groups.length === 0 ? { kind: 'discard', card } : { kind: 'declare', card, groups };
}
