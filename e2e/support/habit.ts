import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { isDay } from '../../src/daily/calendar.ts';
import type { BoardRecord } from '../../src/engine/board/types.ts';
import { bestBank, freshBoard } from '../../tests/store/played.ts';
import { button, playByTouch, recordOf } from './board.ts';
import { putRecords } from './records.ts';
import type { Touch } from './touch.ts';

/** Day no. 359, on which these specs live. */
export const TODAY = '2026-12-25';

export const setClock = (page: Page, time = `${TODAY}T12:00Z`) => page.clock.setFixedTime(new Date(time));

/** A game's card on the home screen or in the archive. */
export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });

export const notice = (page: Page) => page.getByRole('complementary');

/** Headless tabs never lose sight of the screen, so the event that a return raises is raised by hand. */
export const comeBack = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

/** Opens a route in an app that already holds these records. */
export async function openWith(page: Page, route: string, ...records: object[]) {
  await page.goto('#/backup');
  await putRecords(page, Object.assign({}, ...records));
  await page.goto(route);
}

/** Opens a board game in which these moves were made earlier. */
export async function resume(page: Page, { mode, id, tight, moves }: BoardRecord, practice = false) {
  const play = { ...freshBoard(mode, id, practice), tight, moves };
  const save = { version: 1, revision: moves.length, begun: isDay(id) ? id : TODAY, hints: 0, play };
  const key = `${practice ? 'practice' : 'daily'}/${mode}/${id}`;
  await openWith(page, `#/${mode}/${id}${practice ? '/practice' : ''}`, { [key]: save });
}

/** Banks one meld in the Rummy game on screen, and finishes it. */
export function finishRummy(page: Page, touch: Touch, id: string, earlier: string[] = []) {
  const record = recordOf('rummy', id, earlier);
  return playByTouch(page, touch, record, [bestBank(record)!, 'end']);
}

/** Presses a button, and answers the file that it downloads. */
export async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), 'utf8') };
}

export const importBackup = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });

export async function switchOn(page: Page, setting: string) {
  await page.goto('#/settings');
  await page.getByRole('switch', { name: setting }).check();
}
