import type { Page } from '@playwright/test';
import { announcer, button, recordOf, square, touchMove } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { link, resume } from '../support/habit.ts';
import type { Touch } from '../support/touch.ts';

test.use({ searches: 'run' });

/** Makes a move, and waits until the board shows it. */
async function play(page: Page, touch: Touch, move: string) {
  const before = await page.getByRole('grid').ariaSnapshot();
  await touchMove(page, touch, move);
  await expect.poll(() => page.getByRole('grid').ariaSnapshot()).not.toBe(before);
}

test('a dead end is undone in one tap, and a course puzzle then earns its medal and leads on', async ({
  page,
  touch,
}) => {
  await resume(page, recordOf('mini', 'course-4', ['a2-b2-b1', 'R3']), true);
  await expect(square(page, 'a1')).toHaveAccessibleName(/walled in/);
  await expectAccessible(page);
  await page.locator('[data-dead-end=pocket]').getByRole('button', { name: 'Take back' }).tap();
  await expect(button(page, 'Start again')).toBeDisabled();

  await play(page, touch, 'a2-a1-b1-b2');
  await touchMove(page, touch, 'a3-b3-c3-c2-c1');
  await expect(page.locator('[data-medal]')).toHaveAttribute('data-medal', 'crown');
  await expect(link(page, 'Next puzzle')).toHaveAttribute('href', '#/mini/course-5');
  await expectAccessible(page);
  await link(page, 'Course').tap();
  await expect(page.locator('[href="#/mini/course-4"]')).toHaveAccessibleName(/Crown/);
});

test('a daily hint shows the groups and then the shift, and giving up shows a line at par', async ({
  page,
  touch,
}) => {
  await page.goto('#/mini/2026-03-02');
  await button(page, 'Hint').tap();
  await expect(announcer(page)).toContainText(/belong together.*Group 2/);
  await button(page, 'Tell me more').tap();
  await expect(page.locator('.arrow.pointed-at')).toHaveCount(1);

  await touchMove(page, touch, 'end');
  await expect(page.locator('[data-medal]')).toHaveAttribute('data-medal', 'none');
  await expect(page.getByText('1 hint used')).toBeVisible();
  await button(page, 'Next move').tap();
  await expect(announcer(page)).toContainText(/^Move 1 of .* of 9 tiles melded/);
  await expect(page.locator('[data-score]')).toHaveCount(0);
});
