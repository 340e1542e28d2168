import type { Page } from '@playwright/test';
import { expect, expectAccessibleInBothThemes, test } from '../support/fixtures.ts';
import { button, card, confirm, expectHand, pile, playTurn, QUICK_DAY, sitDown } from '../support/table.ts';

const focusedName = (page: Page) =>
  page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

/** Presses a key until the focus is on the control with that name. */
async function reach(page: Page, key: string, name: string) {
  for (let presses = 0; presses < 20 && (await focusedName(page)) !== name; presses++)
    await page.keyboard.press(key);
  expect(await focusedName(page)).toBe(name);
}

test('a whole deal is won by keyboard alone, and every move is announced', async ({ page }) => {
  const heard = page.locator('[data-announcer]');
  const { keyboard } = page;
  await page.goto(`#/table/${QUICK_DAY}`);
  await expect(card(page, 'KS')).toBeVisible();
  await reach(page, 'Tab', 'Menu');
  await keyboard.press('Enter');
  await reach(page, 'Tab', 'Instant');
  await keyboard.press('Enter');
  await keyboard.press('Escape');

  await reach(page, 'Tab', 'Open pile, 3 of hearts');
  await keyboard.press('Enter');
  await expect(heard).toHaveText('You drew the 3 of hearts. Discard a card.');
  await expect(card(page, '3H')).toBeFocused();
  await expectHand(page, '3S 8S 9S KS | AH 4H 8H 9H TH | AC | 3D | JK JK | 3H');
  for (let place = 0; place < 4; place++) await keyboard.press('Shift+ArrowLeft');
  await expectHand(page, '3S 8S 9S KS | AH 4H 8H 9H TH | AC | 3D 3H | JK JK');
  await expect(heard).toHaveText('No meld: 3 of diamonds, 3 of hearts. Your hand counts 80 points.');
  await expect(card(page, '3H')).toBeFocused();
  await reach(page, 'ArrowLeft', '3 of spades');
  await keyboard.press('Space');
  await reach(page, 'ArrowDown', 'Group 4: No meld, 6 points');
  await keyboard.press('Enter');
  await expect(heard).toContainText('Set: 3 of diamonds, 3 of hearts, 3 of spades.');

  await reach(page, 'ArrowRight', 'king of spades');
  await keyboard.press('d');
  await expect(heard).toHaveText(
    /^You discarded the king of spades\. Mira took the king of spades\. Mira discarded the queen of diamonds\. Your turn\. Draw a card\.$/,
  );
  await expect(pile(page, 'closed')).toBeFocused();
  await keyboard.press('c');
  await expect(heard).toHaveText('You drew the 2 of spades, wild. You can declare!');
  await reach(page, 'Tab', 'Declare');
  await keyboard.press('Enter');
  await expect(heard).toContainText('Pure: 8 of hearts, 9 of hearts, 10 of hearts.');
  await expect(heard).toContainText('Your hand counts 0 points. Arrange your melds, then submit.');
  await reach(page, 'Tab', 'Submit');
  await keyboard.press('Enter');
  await reach(page, 'Tab', 'Declare');
  await keyboard.press('Enter');
  await expect(heard).toHaveText('You declared.');
  await expect(page.getByRole('heading', { name: 'You win the deal!' })).toBeFocused();
});

test('every screen of the table passes axe in both themes', async ({ page }) => {
  await page.goto('#/match');
  await page.getByText('More').tap();
  await expectAccessibleInBothThemes(page);
  await sitDown(page, QUICK_DAY);
  await playTurn(page, 'open', 'KS');
  await card(page, 'AC').tap();
  await expectAccessibleInBothThemes(page);
  for (const name of ['Coach', 'Cards seen', 'Menu', 'Drop']) {
    await button(page, name).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectAccessibleInBothThemes(page);
    if (name !== 'Drop') await button(page, 'Close').tap();
  }
  await confirm(page);
  await expect(page.locator('.shown')).toHaveCount(2);
  await expectAccessibleInBothThemes(page);

  await page.goto('#/match');
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await button(page, 'Play').tap();
  await button(page, 'Show my cards').waitFor();
  await expectAccessibleInBothThemes(page);
  await button(page, 'Show my cards').tap();
  await button(page, 'Cover').waitFor();
  await expectAccessibleInBothThemes(page);

  await sitDown(page, 'deal-7');
  await pile(page, 'closed').tap();
  await page.locator('.card.drawn').tap();
  await pile(page, 'aside').tap();
  await button(page, 'Submit').tap();
  await button(page, 'Declare anyway').waitFor();
  await expectAccessibleInBothThemes(page);
});

test('the table is whole, words and all, without scrolling on every screen, with text at 100% and 200%', async ({
  page,
}) => {
  await sitDown(page, QUICK_DAY);
  await pile(page, 'closed').tap();
  await expect(page.locator('[data-card]')).toHaveCount(14);
  const misfits = () =>
    page.locator('main :is(button, a)').evaluateAll((controls) =>
      controls
        .filter((control) => {
          const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
          return (
            Math.min(width, height) < 23.9 ||
            Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0
          );
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    );
  const cutWords = () =>
    page
      .locator('.actions span, .pile .caption, .deal-name')
      .evaluateAll((words) =>
        words
          .filter((word) => word.scrollWidth > word.clientWidth || getComputedStyle(word).clipPath !== 'none')
          .map((word) => word.textContent),
      );
  for (const fontSize of ['100%', '200%']) {
    await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 390],
      [768, 1024],
      [1280, 800],
    ] as const) {
      await page.setViewportSize({ width, height });
      await expect.poll(misfits).toEqual([]);
      await expect.poll(cutWords).toEqual([]);
      await expect
        .poll(() =>
          page.locator('html').evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]),
        )
        .toEqual([width, height]);
    }
  }
});

test('the table keeps inside the safe areas', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await page.goto('#/table/layout');
  await expect(page.locator('[data-card]')).toHaveCount(13);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ] as const) {
    await page.setViewportSize({ width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const outside = () =>
      page.locator('main :is(button, a)').evaluateAll(
        (controls, safe) =>
          controls.filter((control) => {
            const { left, top, right, bottom } = control.getBoundingClientRect();
            const [endGap, bottomGap] = [innerWidth - right, innerHeight - bottom];
            return left < safe.left || top < safe.top || endGap < safe.right || bottomGap < safe.bottom;
          }).length,
        insets,
      );
    await expect.poll(outside).toBe(0);
  }
});
