import type { Page } from '@playwright/test';
import { formatMove, parseMove, squareName } from '../../src/engine/board/notation.ts';
import { hint, targets } from '../../src/worker/solver.ts';
import { announcer, arrow, button, expectScore, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { link, resume } from '../support/habit.ts';
import { getRecords } from '../support/records.ts';
import { holdSearches } from '../support/searches.ts';

test.use({ searches: 'run' });

const DAY = '2026-03-01';
const note = (page: Page) => page.locator('[data-hint]');
const hintsCounted = async (page: Page, key: string) => (await getRecords(page, key))[key]?.hints ?? 0;

test('a hint leads step by step to its meld, and is counted once', async ({ page, touch }) => {
  let record = recordOf('rummy', DAY);
  const { look, shifts, meld } = hint(record, () => {})!;
  expect(shifts).not.toEqual([]);
  await page.goto(`#/rummy/${DAY}`);

  await button(page, 'Hint').tap();
  await expect(note(page)).toContainText(
    `Look here for a ${meld.kind} worth ${meld.score.toLocaleString('en-GB')}.`,
  );
  for (const square of look) await expect(announcer(page)).toContainText(`${squareName(square)},`);
  await expect(page.locator('.pointed-at')).toHaveCount(0);
  await expectAccessible(page);

  await button(page, 'Tell me more').tap();
  for (const shift of shifts) {
    await expect(arrow(page, shift)).toHaveClass(/pointed-at/);
    record = await playByTouch(page, touch, record, [shift]);
  }
  await expect(note(page)).toHaveAttribute('data-hint', 'look');
  await button(page, 'Hint').tap();
  await expect(note(page)).toHaveAttribute('data-hint', 'trace');
  await expect(announcer(page)).toContainText(new RegExp(meld.path.map(squareName).join(',.*')));
  await expectAccessible(page);

  record = await playByTouch(page, touch, record, [formatMove({ kind: 'bank', path: meld.path })]);
  await expectScore(page, meld.score);
  await expect(note(page)).toHaveCount(0);
  await page.reload();
  await playByTouch(page, touch, record, ['end']);
  await expect(page.getByText('1 hint used')).toBeVisible();
  expect(await hintsCounted(page, `result/rummy/${DAY}`)).toBe(1);
});

test('a hint that is closed, or ended by a slip, the rules or a reload, costs nothing more', async ({
  page,
  touch,
}) => {
  async function askAgain() {
    await expect(note(page)).toHaveCount(0);
    await button(page, 'Hint').tap();
    await expect(note(page)).toContainText('Look here for the next key.');
    expect(await hintsCounted(page, `daily/maze/${DAY}`)).toBe(1);
  }
  await page.goto(`#/maze/${DAY}`);
  await askAgain();
  await button(page, 'Close').tap();
  await askAgain();

  await playByTouch(page, touch, recordOf('maze', DAY), ['L12']);
  await button(page, 'Take back').tap();
  await expectScore(page, 600);
  await askAgain();

  await link(page, 'How to play').tap();
  await expect(page).toHaveTitle(/How to play/);
  await page.goBack();
  await askAgain();
  await page.reload();
  await askAgain();
});

test('a hint opens the last gate in par, by keyboard and free in practice', async ({ page, touch }) => {
  const { crownLine } = targets(recordOf('maze', DAY), () => {});
  const fifthKey = crownLine.filter((move) => parseMove(move).kind === 'bank').at(-2)!;
  const record = recordOf('maze', DAY, crownLine.slice(0, crownLine.indexOf(fifthKey) + 1));
  const { shifts, meld } = hint(record, () => {})!;
  await resume(page, record, true);
  await button(page, 'Hint').press('Enter');
  await button(page, 'Tell me more').press('Enter');
  await expect(note(page)).toHaveAttribute('data-hint', shifts.length > 0 ? 'shift' : 'trace');
  await playByTouch(page, touch, record, [...shifts, formatMove({ kind: 'bank', path: meld.path })]);
  await expect(page.locator('[data-medal]')).toHaveAttribute('data-medal', 'crown');
  expect(await hintsCounted(page, `practice/maze/${DAY}`)).toBe(0);
});

test('a search for a hint ends uncounted when it is cancelled, or the player moves', async ({
  page,
  server,
  touch,
}) => {
  holdSearches(server);
  await page.goto(`#/rummy/${DAY}`);
  const progress = page.getByRole('progressbar', { name: 'Looking for a hint' });
  await button(page, 'Hint').tap();
  await expect(progress).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(2);
  await expectAccessible(page);
  await button(page, 'Cancel').tap();
  await expect.poll(() => page.workers().length).toBe(1);

  await button(page, 'Try again').tap();
  await expect(progress).toBeVisible();
  await playByTouch(page, touch, recordOf('rummy', DAY), ['L2']);
  await expect(progress).toHaveCount(0);
  expect(await hintsCounted(page, `daily/rummy/${DAY}`)).toBe(0);
});

test('a board that is left during its searches is collected', async ({ page, server }) => {
  holdSearches(server);
  await page.goto(`#/rummy/${DAY}`);
  // By script, since Playwright itself holds on to the last element that it acted on.
  await page.waitForFunction(() => document.querySelector('[data-shift]') !== null);
  await page.evaluate(() => document.querySelector<HTMLElement>('[data-shift=L2]')!.click());
  await page.waitForFunction(() => document.querySelector('.next-target') !== null);
  await page.evaluate(() => document.querySelector<HTMLElement>('[title=Hint]')!.click());
  await expect.poll(() => page.workers().length).toBe(3);
  const board = await page.evaluateHandle(() => new WeakRef(document.querySelector('canvas')!));

  await page.goto('#/settings');
  await expect.poll(() => page.workers().length).toBe(1);
  await expect
    .poll(() => page.requestGC().then(() => board.evaluate((canvas) => canvas.deref() === undefined)))
    .toBe(true);
});
