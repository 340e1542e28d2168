import type { Page } from '@playwright/test';
import { arrow, button, expectPosition, recordOf, square } from './support/board.ts';
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

test.use({ serviceWorkers: 'block', deviceScaleFactor: 2 });

// Screens that need a game played first, and dialogs, are checked by the specs that reach them.
const ROUTES = [
  '#/',
  '#/rummy',
  '#/maze',
  '#/table',
  '#/match',
  '#/settings',
  '#/help/rummy',
  '#/help/maze',
  '#/help/table',
  '#/stats',
  '#/archive',
  '#/s',
  '#/backup',
  '#/install',
  '#/reminder',
  '#/nowhere',
];

async function open(page: Page, route: string) {
  await page.goto(route);
  await page.reload();
  await page.locator('h1').waitFor();
}

async function switchOn(page: Page, name: string) {
  await page.goto('#/settings');
  await page.getByRole('switch', { name }).check();
  await page.goto('#/rummy/2026-03-14');
}

/** The colour that is painted a little below the middle of a square: on a card, its suit. */
const suitColour = (page: Page, name: string) =>
  square(page, name).evaluate((target) => {
    const canvas = document.querySelector('canvas')!;
    const [box, frame] = [target.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const x = (box.x + box.width / 2 - frame.x) * devicePixelRatio;
    const y = (box.y + box.height * 0.68 - frame.y) * devicePixelRatio;
    return [...canvas.getContext('2d')!.getImageData(x, y, 1, 1).data].join();
  });

test('no screen has an axe finding in either theme, or scrolls sideways with text at 200%', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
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

test('the four-colour deck paints diamonds apart from hearts', async ({ page }) => {
  await page.goto('#/rummy/2026-03-14');
  await expect.poll(() => suitColour(page, 'f1')).toBe('196,31,54,255');
  expect(await suitColour(page, 'g1')).toBe('196,31,54,255');
  await switchOn(page, 'Four-colour deck');
  await expect.poll(() => suitColour(page, 'g1')).toBe('11,95,208,255');
  expect(await suitColour(page, 'f1')).toBe('196,31,54,255');
});

test('high contrast comes with its switch, and with forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('#/rummy/2026-03-14');
  await expect.poll(() => suitColour(page, 'f1')).toBe('179,0,27,255');
  await page.emulateMedia({ forcedColors: 'none' });
  await expect.poll(() => suitColour(page, 'f1')).toBe('196,31,54,255');
  await switchOn(page, 'High contrast');
  await expect.poll(() => suitColour(page, 'f1')).toBe('179,0,27,255');
});

test('with reduced motion nothing is animated', async ({ page }) => {
  await switchOn(page, 'Reduce motion');
  await arrow(page, 'R1').tap();
  await expectPosition(page, recordOf('rummy', '2026-03-14', ['R1']));
  const animations = await page.evaluateHandle(() => {
    const started: string[] = [];
    addEventListener('animationstart', ({ animationName }) => started.push(animationName));
    return started;
  });
  await button(page, 'Finish').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).tap();
  await page.locator('.board-result').waitFor();
  expect(await animations.jsonValue()).toEqual([]);
});
