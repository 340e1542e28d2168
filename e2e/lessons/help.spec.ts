import type { Page } from '@playwright/test';
import { button } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test('the help’s Play returns to the game or the form that it was opened from', async ({ page }) => {
  await page.goto('#/maze/2026-03-14/practice');
  await link(page, 'How to play').tap();
  await button(page, 'Rummy').tap();
  await page.reload();
  await button(page, 'Maze').tap();
  await expect(button(page, 'Maze')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Play').tap();
  await expect(page).toHaveURL(/#\/maze\/2026-03-14\/practice$/);

  await page.goto('#/match');
  await page.locator('a[href="#/help/table"]').tap();
  await page.locator('.printed-joker canvas').waitFor();
  await button(page, 'Play').tap();
  await expect(page).toHaveURL(/#\/match$/);
});

test('from anywhere else, it opens today’s game', async ({ page }) => {
  await page.goto('#/help/maze');
  await button(page, 'Rummy').tap();
  await expect(button(page, 'Rummy')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Play').tap();
  await expect(page).toHaveURL(/#\/rummy$/);

  await link(page, 'Home').tap();
  await link(page, 'How to play').tap();
  await button(page, 'Maze').tap();
  await button(page, 'Play').tap();
  await expect(page).toHaveURL(/#\/maze$/);
  await page.getByRole('grid').waitFor();
});
