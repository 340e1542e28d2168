import type { Page } from '@playwright/test';
import { played } from '../../tests/store/played.ts';
import { button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { openWith, switchOn } from '../support/habit.ts';
import { canvasMovesAfter, watchAnimations } from '../support/motion.ts';
import { pile, QUICK_DAY } from '../support/table.ts';

// The app's own switch is what stills these pages.
test.use({ reducedMotion: 'no-preference' });
test.beforeEach(({ page }) => page.clock.install());

const RUMMY = recordOf('rummy', '2026-03-14');
const MAZE = recordOf('maze', '2026-03-14');
/** Thirty moves of `played` earn bronze on this day. */
const MEDAL_DAY = '2026-03-01';

async function openBoard(page: Page, record: typeof RUMMY) {
  await page.goto(`#/${record.mode}/${record.id}`);
  await expectPosition(page, record);
}

test('with reduced motion nothing is animated, on the page or on a canvas', async ({ page, touch }) => {
  await switchOn(page, 'Reduce motion');
  const animations = await watchAnimations(page);

  await openBoard(page, RUMMY);
  expect(await canvasMovesAfter(page, () => playByTouch(page, touch, RUMMY, ['R1'])), 'a shift').toBe(false);
  await button(page, 'Finish').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).tap();
  await page.locator('.board-result').waitFor();

  await openBoard(page, MAZE);
  expect(await canvasMovesAfter(page, () => playByTouch(page, touch, MAZE, ['d8-c8-c9'])), 'a key').toBe(
    false,
  );

  await page.goto(`#/table/${QUICK_DAY}`);
  await expect(page.locator('[data-card]')).toHaveCount(13);
  const draw = async () => {
    await touch.tap(pile(page, 'closed'));
    await expect(page.locator('[data-card]')).toHaveCount(14);
  };
  expect(await canvasMovesAfter(page, draw), 'a draw').toBe(false);
  expect(await animations()).toEqual([]);
});

test.describe(() => {
  test.use({ searches: 'run' });

  test('with reduced motion a medal’s rays and the coach’s arrow are still', async ({ page }) => {
    await switchOn(page, 'Reduce motion');
    const animations = await watchAnimations(page);

    await page.goto(`#/table/${QUICK_DAY}`);
    await button(page, 'Coach').tap();
    await button(page, 'Show me').tap();
    await expect(page.locator('[data-pointed=true]')).toBeVisible();
    expect(await animations()).toEqual([]);

    await openWith(page, `#/rummy/${MEDAL_DAY}`, played('rummy', MEDAL_DAY, 30).records);
    await expect(page.locator('.trophy')).toBeVisible();
    expect(await animations()).toEqual([]);
  });
});

test('the checks see a canvas that moves, and an animation on a pseudo-element', async ({ page, touch }) => {
  await openBoard(page, RUMMY);
  expect(await canvasMovesAfter(page, () => playByTouch(page, touch, RUMMY, ['R1']))).toBe(true);

  const animations = await watchAnimations(page);
  await page.addStyleTag({
    content: `@keyframes fade { to { opacity: 0 } } body::after { content: ''; animation: fade 1s infinite }`,
  });
  expect(await animations()).toContain('body::after');
});
