import type { Page } from '@playwright/test';
import { arrow, button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { workerChunkWith, workerEntry } from '../support/chunks.ts';
import { expect, test } from '../support/fixtures.ts';

const RUMMY = recordOf('rummy', 'cut');

const warning = (page: Page) => page.getByRole('alert').filter({ hasText: 'No connection' });

test.beforeEach(({ allowedErrors }) => {
  allowedErrors.push(/net::ERR_/);
});

test('with the connection cut on a first visit, play goes on, and Finish opens when it is back', async ({
  page,
  server,
  touch,
}) => {
  await page.goto('#/rummy/cut');
  await expectPosition(page, RUMMY);
  const reconnect = server.cut();
  const begun = await playByTouch(page, touch, RUMMY, ['R3']);
  await expect(warning(page), 'what is optional fails quietly').toBeHidden();

  await button(page, 'Hint').tap();
  await expect(warning(page)).toBeVisible();
  await playByTouch(page, touch, begun, ['Dc']);
  await button(page, 'Finish').tap();
  reconnect();

  await expect(page.getByRole('dialog'), 'with its style sheet').toHaveCSS('border-radius', '22px');
  await expect(warning(page)).toBeHidden();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).tap();
  await expect(page.locator('.board-result')).toBeVisible();
});

for (const [part, file] of [
  ['the worker', workerEntry],
  ['a chunk of the worker', () => workerChunkWith('square-is-locked')],
] as const) {
  test(`${part} is fetched again when the connection is back`, async ({ page, server }) => {
    // The page's own address is what the app asks, to see whether it is connected.
    await page.goto('#/settings');
    await page.locator('.settings').waitFor();
    const reconnect = server.cut(new RegExp(`^$|${file()}`));
    await page.goto('#/rummy/cut');
    await expect(warning(page)).toBeVisible();
    reconnect();
    await expectPosition(page, RUMMY);
  });
}

test('a screen and a translation arrive when the connection is back', async ({ page, server }) => {
  await page.goto('#/settings');
  await page.locator('.settings').waitFor();
  const reconnect = server.cut();
  await page.locator('select[name=language]').selectOption('de');
  await page.goto('#/help/rummy');
  await expect(warning(page)).toBeVisible();
  reconnect();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spielregeln');
});

test('a chunk that is gone for good brings one reload at most, and then the crash page', async ({
  page,
  server,
  allowedErrors,
}) => {
  allowedErrors.push(/Part of the app did not load/);
  await page.goto('#/rummy/cut');
  await arrow(page, 'R3').waitFor();
  server.cut();
  await page.goto('#/settings');
  await expect(warning(page)).toBeVisible();
  const reloaded = page.waitForEvent('load');
  server.cut(/^assets\/daily-/);
  await reloaded;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Something went wrong');
});
