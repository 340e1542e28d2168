import { expect, test } from '../support/fixtures.ts';
import { getRecords } from '../support/records.ts';
import { button, confirm } from '../support/table.ts';

test('the set-up form outlasts the rules, a reload and its match, and two taps start one match', async ({
  page,
  touch,
}) => {
  const name = page.getByLabel('Name in seat 1');
  const clickTwice = (label: string) =>
    button(page, label).evaluate((element: HTMLElement) => {
      element.click();
      element.click();
    });
  const matches = async () => Object.keys(await getRecords(page, 'practice/table'));
  await page.goto('#/match');
  await page.getByText('More').tap();
  await name.fill('Asha');
  await button(page, 'Add a seat').tap();
  await button(page, 'Add a seat').tap();
  await touch.doubleTap(button(page, 'Remove seat 3'));
  await expect(page.locator('.seat-row')).toHaveCount(3);
  await button(page, 'Remove seat 3').tap();
  await button(page, 'Club').tap();
  await page.getByRole('link', { name: 'How to play' }).tap();
  await expect(name).toHaveCount(0);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(name).toHaveValue('Asha');
    await expect(button(page, 'Club')).toHaveAttribute('aria-pressed', 'true');
  }

  await clickTwice('Play');
  await button(page, 'Drop').tap();
  expect(await matches()).toHaveLength(1);
  await confirm(page);
  await clickTwice('Rematch');
  await button(page, 'Drop').waitFor();
  expect(await matches()).toHaveLength(2);
  await page.goto('#/match');
  await expect(page.locator('.lineup')).toContainText('Asha');
  await expect(page.locator('summary')).toContainText('Club · 1 deal');

  await page.getByText('More').tap();
  await button(page, 'Pool 101').tap();
  await page.getByRole('switch', { name: 'Rejoining' }).tap();
  await button(page, 'Play').tap();
  await button(page, 'Drop').waitFor();
  expect(Object.values(await getRecords(page, 'practice/table'))).toContainEqual(
    expect.objectContaining({ play: expect.objectContaining({ format: 'pool-101', rejoining: true }) }),
  );
});
