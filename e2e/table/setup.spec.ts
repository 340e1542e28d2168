import { expect, test } from '../support/fixtures.ts';
import { getRecords } from '../support/records.ts';
import { button, confirm } from '../support/table.ts';

test('the set-up form outlasts the rules and a reload, and two taps on Play start one match', async ({
  page,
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
  await clickTwice('Play again');
  await button(page, 'Drop').waitFor();
  expect(await matches()).toHaveLength(2);
  await page.goto('#/match');
  await expect(name).toHaveValue('');
});
