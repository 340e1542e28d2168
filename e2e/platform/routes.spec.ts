import { expect, test } from '../support/fixtures.ts';

test('an unknown route or id gets a clear page', async ({ page }) => {
  for (const [route, title] of [
    ['#/nowhere', 'No such page'],
    ['#/rummy/2025-12-31', 'No such deal'],
    ['#/maze/2026-02-30', 'No such deal'],
    ['#/rummy/%E0%A4%A', 'No such deal'],
    ['#/table/Not_An_Id', 'No such deal'],
    ['#/rummy/deal/more', 'No such page'],
    ['#/help/chess', 'No such page'],
    ['#/rummy/2999-01-01', 'Not dealt yet'],
  ] as const) {
    await page.goto(route);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await page.getByRole('link', { name: 'Today’s games' }).tap();
  await expect(page).toHaveURL(/#\/$/);
});
