import type { Page } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { button, pile } from '../support/table.ts';
import { isolated, openMatch, people } from './matches.ts';

type Box = { x: number; y: number; width: number; height: number };

const heard = (page: Page) => page.locator('[data-announcer]');

/** Headless tabs never lose sight of the screen, so the page is told that it has. */
const hideApp = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    Reflect.deleteProperty(document, 'hidden');
  });

/** The middle of what two boxes have in common. */
function sharedPoint(one: Box, other: Box) {
  const left = Math.max(one.x, other.x);
  const top = Math.max(one.y, other.y);
  const right = Math.min(one.x + one.width, other.x + other.width);
  const bottom = Math.min(one.y + one.height, other.y + other.height);
  expect(Math.min(right - left, bottom - top), 'the second button comes up under the first').toBeGreaterThan(
    0,
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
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
  { label: 'Declare anyway', width: 360, height: 640, stored: { moves: ['c'], aside: 'TS0' }, ask: 'Submit' },
  { label: 'Drop', width: 844, height: 390, stored: {}, ask: 'Drop' },
]) {
  test(`a double tap on "${label}" does not show the next hand`, async ({ page, touch }) => {
    await page.setViewportSize({ width, height });
    await openMatch(page, { ...people('Asha', 'Ben', 'Cy'), ...stored });
    const reveal = button(page, 'Show my cards');
    const revealBox = (await reveal.boundingBox())!;
    await reveal.tap();
    await button(page, ask).tap();
    const answer = page.getByRole('dialog').getByRole('button', { name: label });
    await touch.doubleTap(sharedPoint((await answer.boundingBox())!, revealBox), () => reveal.waitFor());
    await expectCovered(page, 'Ben');
    // The menu opens only after the second tap has had its turn.
    await button(page, 'Menu').tap();
    await button(page, 'Close').tap();
    await expectCovered(page, 'Ben');
  });
}
