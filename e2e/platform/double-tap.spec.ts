import { arrow, button, expectPosition, recordOf, square } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { pile, QUICK_DAY } from '../support/table.ts';
import { hurryNextTap } from '../support/tap-pace.ts';

test('the second tap of a double tap reaches nothing in a dialog, behind one or on a new screen', async ({
  page,
  touch,
}) => {
  await page.goto('#/rummy/double');
  const dialog = page.getByRole('dialog');
  await touch.doubleTap(button(page, 'Finish'), () => dialog.waitFor());
  await expect(dialog).toBeVisible();

  // Arrows and squares lie under the dialog.
  await touch.doubleTap(button(page, 'Cancel'), () => dialog.waitFor({ state: 'detached' }));
  await touch.tap(arrow(page, 'R3'));
  await expectPosition(page, recordOf('rummy', 'double', ['R3']));
  await expect(page.locator('[data-square][aria-pressed=true]')).toHaveCount(0);

  // Led to the settings, this link has that screen's own Home button take its place.
  await page.evaluate(() => {
    document.querySelector<HTMLAnchorElement>('a[href="#/"]')!.hash = '#/settings';
  });
  await touch.doubleTap(page.getByRole('link', { name: 'Home' }), () => page.locator('.settings').waitFor());
  await expect(page).toHaveURL(/#\/settings$/);
});

test('a button that changes its meaning in place takes no second tap', async ({ page, touch }) => {
  await page.goto(`#/table/${QUICK_DAY}`);
  await touch.tap(pile(page, 'closed'));
  await page.locator('.card.drawn').tap();
  await touch.doubleTap(button(page, 'Declare'), () => button(page, 'Take back').waitFor());
  await button(page, 'Submit').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('quick taps on one control or on neighbours all count, and so does a key', async ({ page, touch }) => {
  await page.goto('#/rummy/double');
  await touch.doubleTap(arrow(page, 'R3'));
  await hurryNextTap(page);
  await touch.tap(arrow(page, 'R4'));
  await expectPosition(page, recordOf('rummy', 'double', ['R3', 'R3', 'R4']));
  await touch.doubleTap(button(page, 'Take back'));
  await expectPosition(page, recordOf('rummy', 'double', ['R3']));

  await touch.tap(square(page, 'c3'));
  await hurryNextTap(page);
  await touch.tap(square(page, 'd3'));
  await expect(page.locator('[data-square][aria-pressed=true]')).toHaveCount(2);

  await touch.doubleTap(button(page, 'Finish'), () => page.getByRole('dialog').waitFor());
  await button(page, 'Cancel').press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
});
