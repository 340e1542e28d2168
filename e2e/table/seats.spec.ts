import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures.ts';
import { button } from '../support/table.ts';
import { openMatch, people } from './matches.ts';

const NAMES = ['Lakshminarayanan', 'Lakshmi Priyanka', 'Muhammad Waseem', 'Muhammad Rizwan'];

/** The names that show in full, without the marks that isolate them or let them break. */
const wholeNames = (names: Locator) =>
  names.evaluateAll((all) =>
    all
      .filter((name) => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 2)
      .map((name) => name.textContent.replace(/\p{Format}/gu, '')),
  );

test('six seats show whole names and totals, on the felt and the scoresheet, upright or sideways', async ({
  page,
}) => {
  await openMatch(page, { ...people('Asha', 'Ben', ...NAMES), format: 'pool-101', moves: [...'xxxxxn'] });
  await expect(page.getByRole('img', { name: 'Total: 20. 81 points from going out.' })).toHaveCount(5);
  await button(page, 'Menu').tap();
  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(size);
    for (const place of ['.seats', '.scoresheet']) {
      await expect
        .poll(() => wholeNames(page.locator(`${place} .seat-name`)))
        .toEqual(expect.arrayContaining(NAMES));
    }
  }
});
