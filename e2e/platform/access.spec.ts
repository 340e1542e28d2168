import type { Page } from '@playwright/test';
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from '../support/fixtures.ts';
import { setClock } from '../support/habit.ts';

// Screens that need a game played first, and dialogs, are checked by the specs that reach them.
const ROUTES = [
  '#/',
  '#/rummy',
  '#/maze',
  '#/table',
  '#/match',
  '#/settings',
  '#/help/mini',
  '#/help/rummy',
  '#/help/twist',
  '#/help/maze',
  '#/help/table',
  '#/course',
  '#/league',
  '#/phones',
  '#/join',
  '#/stats',
  '#/archive',
  '#/s',
  '#/backup',
  '#/install',
  '#/reminder',
  '#/nowhere',
];

// Today's deals are on several of them, and the test must not depend on the day that it is run.
test.beforeEach(({ page }) => setClock(page));

async function open(page: Page, route: string) {
  // A new query makes a new document, so each screen is judged with only the styles that it loads itself.
  await page.goto(`?${encodeURIComponent(route)}${route}`);
  await page.locator('h1').waitFor();
}

test('no screen has an axe finding in either theme, or scrolls sideways with text at 200%', async ({
  page,
}) => {
  for (const route of ROUTES) {
    await open(page, route);
    await test.step(route, () => expectAccessibleInBothThemes(page));
    await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(360);
  }
});

test('the check finds a nameless button, and faint text on the page’s gradient', async ({ page }) => {
  await open(page, '#/stats');
  await expectAccessible(page);
  await page.locator('main').evaluate((main) => main.append(document.createElement('button')));
  await page.addStyleTag({ content: 'h1 { color: #aaa }' });
  await expect(expectAccessible(page)).rejects.toThrow(/button-name.*color-contrast at h1/s);
});
