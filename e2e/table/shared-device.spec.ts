import type { Locator, Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { button, pile } from '../support/table.ts';
import { hurryNextTap } from '../support/tap-pace.ts';
import { centreOf, type Point } from '../support/touch.ts';
import { isolated, openMatch, people } from './matches.ts';

const heard = (page: Page) => page.locator('[data-announcer]');

/** Headless tabs never lose sight of the screen, so the page is told that it has. */
const hideApp = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });

/** The point well inside a control that is nearest to another point. */
async function nearestOn(control: Locator, to: Point) {
  const { x, y, width, height } = (await control.boundingBox())!;
  const within = (value: number, start: number, length: number) =>
    Math.min(Math.max(value, start + 5), start + length - 5);
  return { x: within(to.x, x, width), y: within(to.y, y, height) };
}

async function expectCovered(page: Page, name: string) {
  await expect(page.locator('.cover')).toContainText(`Pass to ${isolated(name)}.`);
  await expect(page.locator('[data-card], [data-points], [data-pointed=true], dialog')).toHaveCount(0);
}

test('a hand says whose it is, and nothing of it is left once it is covered or the app is hidden', async ({
  page,
}) => {
  await openMatch(page, { ...people('Asha', 'Ben'), moves: ['c'], aside: 'TS0' });
  await button(page, 'Show my cards').tap();
  await expect(page.locator('.owner p')).toHaveText(`${isolated('Asha')}’s hand`);
  await button(page, 'Ranks').tap();
  await expect(heard(page)).toContainText('of spades');
  await button(page, 'Cover').tap();
  await expectCovered(page, 'Asha');
  await expect(heard(page)).toHaveText(`Pass to ${isolated('Asha')}.`);
  await expect(pile(page, 'aside')).toHaveAccessibleName('Put aside to declare');

  for (const name of ['Coach', 'Cards seen', 'Submit']) {
    await button(page, 'Show my cards').tap();
    await expect(page.locator('[data-card]')).toHaveCount(13);
    await button(page, name).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await hideApp(page);
    await expectCovered(page, 'Asha');
  }

  await button(page, 'Show my cards').tap();
  await button(page, 'Ranks').tap();
  await expect(heard(page)).toContainText('of spades');
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(heard(page)).toHaveText('');
});

for (const { label, width, height, stored, ask } of [
  {
    label: 'Declare anyway',
    width: 360,
    height: 640,
    stored: { ...people('Asha', 'Ben'), moves: ['c'], aside: 'TS0' },
    ask: 'Submit',
  },
  { label: 'Drop', width: 844, height: 390, stored: people('Asha', 'Ben', 'Cy'), ask: 'Drop' },
]) {
  test(`a double tap on "${label}" does not show the next hand`, async ({ page, touch }) => {
    await page.setViewportSize({ width, height });
    await openMatch(page, stored);
    const reveal = button(page, 'Show my cards');
    const revealCentre = await centreOf(reveal);
    await reveal.tap();
    await button(page, ask).tap();
    const answer = page.getByRole('dialog').getByRole('button', { name: label });
    const first = await nearestOn(answer, revealCentre);
    await touch.tap(first);
    const second = await nearestOn(reveal, first);
    expect(Math.hypot(second.x - first.x, second.y - first.y), 'one finger covers both').toBeLessThan(30);
    await hurryNextTap(page);
    await touch.tap(second);
    // The menu opens only after the second tap has had its turn.
    await button(page, 'Menu').tap();
    await button(page, 'Close').tap();
    await expectCovered(page, 'Ben');
  });
}
