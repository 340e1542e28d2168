import { arrow, square } from '../support/board.ts';
import { expect, expectAccessible, offlineReady, test } from '../support/fixtures.ts';
import { centreOf } from '../support/touch.ts';

test.describe(() => {
  test.use({ locale: 'de-AT', serviceWorkers: 'allow' });

  test('the language follows the browser, and can be changed offline for good', async ({ page, server }) => {
    await page.goto('#/settings');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Einstellungen');
    await offlineReady(page);
    await server.stop();
    await page.locator('select[name=language]').selectOption({ label: 'Español' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ajustes');
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ajustes');
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  });
});

test.describe(() => {
  test.use({ locale: 'ar-EG' });

  test('Arabic runs right to left, and the board does not mirror', async ({ page }) => {
    await page.goto('#/maze/2026-03-14');
    const across = async (target) => (await centreOf(target)).x;
    expect(await across(page.locator('a[href="#/"]'))).toBeGreaterThan(180);
    expect(await across(square(page, 'a2'))).toBeLessThan(await across(square(page, 'j2')));
    expect(await across(arrow(page, 'L2'))).toBeLessThan(await across(square(page, 'a2')));
    await expect(square(page, 'b2')).toHaveAccessibleName(/\p{Script=Arabic}/u);
    await expectAccessible(page);
  });
});
