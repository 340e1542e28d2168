import { played } from '../../tests/store/played.ts';
import { expect, expectAccessibleInBothThemes, test } from '../support/fixtures.ts';
import { card as gameCard, openWith, setClock, TODAY } from '../support/habit.ts';
import { getRecords } from '../support/records.ts';
import { button, confirm, pictured, pile, QUICK_DAY } from '../support/table.ts';

const QUESTION = { name: 'How do you declare?' };

test('two sequences make the day Club, with no medal for a drop, and the next day does not ask', async ({
  page,
}) => {
  await setClock(page);
  await page.goto('#/table');
  await page.getByRole('button', { name: 'Two sequences' }).tap();
  await expect(pile(page, 'closed')).toHaveAccessibleName('Closed deck, 78 cards');
  await button(page, 'Drop').tap();
  await confirm(page);
  await expect(page.locator('[data-medal=none]')).toContainText('A dropped deal earns none.');
  await expect(page.locator('.table-result .notes')).toContainText('Club');
  expect(Object.values(await getRecords(page, 'result'))).toMatchObject([{ day: TODAY, club: true }]);

  await page.goto(`#/table/${QUICK_DAY}`);
  await expect(pile(page, 'closed')).toHaveAccessibleName('Closed deck, 78 cards');
  await expect(page.getByRole('region', QUESTION)).toHaveCount(0);
});

test('the question covers no pile, upright or sideways, and playing on answers it', async ({ page }) => {
  await page.goto('#/table');
  const question = page.getByRole('region', QUESTION);
  for (const [width, height] of [
    [640, 360],
    [360, 640],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const asked = (await question.boundingBox())!;
      expect(asked.y + asked.height).toBeLessThanOrEqual((await pile(page, 'closed').boundingBox())!.y);
    }).toPass();
  }
  await pile(page, 'closed').tap();
  await expect(page.locator('[data-card]')).toHaveCount(14);
  await expect
    .poll(() => getRecords(page, 'settings'))
    .toMatchObject({ settings: { tableRules: 'classic' } });
});

test('a result stored without a medal gets one, and its page gives the slip and the bots', async ({
  page,
}) => {
  const day = '2026-01-03';
  await setClock(page, `${day}T12:00Z`);
  await openWith(page, '#/', played('table', day).records);
  await expect(gameCard(page, '13-card table').getByRole('img', { name: 'Bronze medal' })).toBeVisible();

  await page.goto('#/table');
  await expect(page.locator('[data-medal=bronze]')).toContainText('Silver from 80%');
  await expect(page.locator('.bot-outcomes b')).toHaveText(['0 points', '20 points', '0 points']);
  expect(await pictured(page, '.worst-slip .better')).toEqual(['ace of spades']);
  await expectAccessibleInBothThemes(page);
  await page.getByRole('button', { name: 'Worst slip' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Take the open card.');
});
