import type { Page } from '@playwright/test';
import { freshTablePlay, type TablePlay } from '../../src/games/table-play.ts';
import { openWith } from '../support/habit.ts';

export const people = (...names: string[]) => ({
  seats: names.map((name) => ({ name, level: null })),
  players: names.length,
});

/** A typed name as the table shows it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

/** Opens a stored practice match. */
export function openMatch(page: Page, changes: Partial<TablePlay>) {
  const play = { ...freshTablePlay('deal-7'), ...changes };
  const save = { version: 1, revision: 1, begun: '2026-01-12', hints: 0, play };
  return openWith(page, `#/table/${play.id}`, { [`practice/table/${play.id}`]: save });
}
