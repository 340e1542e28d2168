import type { Page } from '@playwright/test';
import { arrow, button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { getRecords } from '../support/records.ts';
import { pile, prompt, QUICK_DAY } from '../support/table.ts';

const RUMMY = recordOf('rummy', 'browsers');

test('a browser that is too old is told so, and keeps its link', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(String.prototype, 'isWellFormed'));
  await page.goto('#/rummy/browsers', { waitUntil: 'commit' });
  await expect(page.getByRole('heading')).toHaveText('This browser is too old for ShiftRummy');
  await expect(page.getByRole('link')).toHaveAttribute('href', /shiftrummy\/#\/rummy\/browsers$/);
});

test('forced dark mode leaves the Light theme as it is', async ({ page, context }) => {
  // Chromium forces it only on a device that is itself set to dark.
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/settings');
  await page.locator('select[name=theme]').selectOption('light');
  await page.goto('#/rummy/browsers');
  await expectPosition(page, RUMMY);
  const before = await arrow(page, 'L3').screenshot();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await arrow(page, 'L3').screenshot()).equals(before)).toBe(true);
});

/** Does what Chrome's translator does, with capitals for a translation: each text gives way to a `<font>`. */
const translate = (page: Page) =>
  page.evaluate(() => {
    for (const element of document.querySelectorAll('body :not(font)')) {
      for (const node of [...element.childNodes]) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const font = Object.assign(document.createElement('font'), { textContent: node.data.toUpperCase() });
        element.insertBefore(font, node);
        node.remove();
      }
    }
  });

test('words that change are up to date after the browser has translated the page', async ({ page }) => {
  await page.goto(`#/table/${QUICK_DAY}`);
  await expect(prompt(page)).toHaveText('Draw a card.');
  const deck = pile(page, 'closed');
  const cardsLeft = Number(await deck.textContent());
  await translate(page);
  await expect(button(page, 'DROP')).toBeVisible();

  await deck.tap();
  await expect(button(page, 'Declare')).toBeVisible();
  await expect(deck).toHaveText(String(cardsLeft - 1));
  await expect(prompt(page)).not.toContainText('DRAW A CARD');
  await expect(button(page, 'DISCARD'), 'words that did not change stay translated').toBeVisible();

  await translate(page);
  await page.locator('.card.drawn').tap();
  await button(page, 'DECLARE').tap();
  await expect(button(page, 'Take back')).toBeVisible();
});

test('a tall dialog keeps clear of a notch', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59, bottom: 34 } });
  await page.goto(`#/table/${QUICK_DAY}`);
  await button(page, 'Menu').tap();
  await page.addStyleTag({ content: 'dialog { block-size: 2000px }' });
  const { y, height } = (await page.getByRole('dialog').boundingBox())!;
  expect([y, y + height]).toEqual([59, 640 - 34]);
});

test.describe('inside Instagram', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148 Instagram 340.0',
  });

  test('a game link comes with a warning, and nothing promises offline play', async ({ page, touch }) => {
    await page.goto('#/rummy/browsers');
    await expect(page.getByRole('alert')).toContainText('stay inside this app');
    await expectAccessible(page);
    await playByTouch(page, touch, RUMMY, ['Dc']);
    await button(page, 'Close').tap();
    await page.goto('#/install');
    await expect(page.getByText('cannot be installed or played offline')).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  });
});

test('the Vibration switch is shown on a phone', async ({ page }) => {
  await page.goto('#/settings');
  await expect(page.getByRole('switch', { name: 'Vibration' })).toBeVisible();
});

test.describe(() => {
  test.use({ isMobile: false, hasTouch: false });

  test('a desktop has no Vibration switch', async ({ page }) => {
    await page.goto('#/settings');
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeVisible();
    await expect(page.getByRole('switch', { name: 'Vibration' })).toBeHidden();
  });
});

test('the reminder’s time is remembered', async ({ page }) => {
  await page.goto('#/reminder');
  await page.getByLabel('Remind me every day at').fill('19:45');
  await expect
    .poll(async () => (await getRecords(page, 'settings')).settings)
    .toEqual({ reminderTime: '19:45' });
  await page.reload();
  await expect(page.getByLabel('Remind me every day at')).toHaveValue('19:45');
});
