import type { Page } from '@playwright/test';
import { square } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { switchOn } from '../support/habit.ts';

test.use({ deviceScaleFactor: 2 });

/** The colour that is painted a little below the middle of a square: on a card, its suit. */
const suitColour = (page: Page, name: string) =>
  square(page, name).evaluate((target) => {
    const canvas = document.querySelector('canvas')!;
    const [box, frame] = [target.getBoundingClientRect(), canvas.getBoundingClientRect()];
    const x = (box.x + box.width / 2 - frame.x) * devicePixelRatio;
    const y = (box.y + box.height * 0.68 - frame.y) * devicePixelRatio;
    return [...canvas.getContext('2d')!.getImageData(x, y, 1, 1).data].join();
  });

test('the four-colour deck paints diamonds apart from hearts', async ({ page }) => {
  await page.goto('#/rummy/2026-03-14');
  await expect.poll(() => suitColour(page, 'f1')).toBe('196,31,54,255');
  expect(await suitColour(page, 'g1')).toBe('196,31,54,255');
  await switchOn(page, 'Four-colour deck');
  await page.goto('#/rummy/2026-03-14');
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
  await page.goto('#/rummy/2026-03-14');
  await expect.poll(() => suitColour(page, 'f1')).toBe('179,0,27,255');
});
