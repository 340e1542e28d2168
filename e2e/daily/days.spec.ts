import { played } from '../../tests/store/played.ts';
import { button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { card, comeBack, finishRummy, link, notice, openWith, setClock, TODAY } from '../support/habit.ts';
import { getRecords } from '../support/records.ts';

const rummyOn = (...days: string[]) => days.map((day) => played('rummy', day).records);

test.describe('when the clocks go back', () => {
  test.use({ timezoneId: 'America/Santiago' });

  test('the day number rises by one, at the midnight that ends the long day', async ({ page }) => {
    // There, 4 April 2026 has its last hour twice.
    await page.clock.install({ time: new Date('2026-04-05T02:30Z') });
    await page.goto('#/');
    await expect(page.getByText('No. 94')).toBeVisible();
    await page.clock.fastForward('01:00:00');
    await expect(page.getByText('Next deal in 30m')).toBeVisible();
    await expect(page.getByText('No. 94')).toBeVisible();
    await page.clock.fastForward('31:00');
    await expect(page.getByText('No. 95')).toBeVisible();
  });
});

for (const [timezoneId, time] of [
  ['Etc/GMT+12', '2026-12-26T11:00Z'],
  ['Pacific/Kiritimati', '2026-12-24T11:00Z'],
]) {
  test.describe(timezoneId!, () => {
    test.use({ timezoneId });

    test('a date gives the one deal', async ({ page }) => {
      await setClock(page, time);
      await page.goto('#/rummy');
      await expectPosition(page, recordOf('rummy', TODAY));
    });
  });
}

test('a game left open past midnight offers today, is kept, and counts for its own day', async ({
  page,
  touch,
}) => {
  await setClock(page, `${TODAY}T23:58Z`);
  await openWith(page, '#/rummy', ...rummyOn('2026-12-24'));
  await playByTouch(page, touch, recordOf('rummy', TODAY), ['L3']);
  await setClock(page, '2026-12-26T00:02Z');
  await comeBack(page);
  await notice(page).getByRole('link', { name: 'Today’s games' }).tap();

  await expect(page.getByText('No. 360')).toBeVisible();
  await expect(page.getByText('Start a new streak')).toBeVisible();
  await link(page, 'Rummy · No. 359').tap();
  await finishRummy(page, touch, TODAY, ['L3']);
  await link(page, 'Home').tap();
  await expect(page.getByText('2-day streak')).toBeVisible();
  await expect(card(page, 'Rummy')).toContainText('Play');
});

test('a missed day ends the streak, and playing it late from the archive does not mend it', async ({
  page,
  touch,
}) => {
  await setClock(page);
  await openWith(page, '#/', ...rummyOn('2026-12-20', '2026-12-21', '2026-12-22', '2026-12-24'));
  await expect(page.getByText('1-day streak')).toBeVisible();
  await link(page, 'Archive').tap();
  await expect(button(page, /26 December/)).toBeDisabled();
  await button(page, /23 December/).tap();
  await card(page, 'Rummy').getByRole('link').tap();
  await expect(page).toHaveTitle(/No. 357 · Late/);
  await finishRummy(page, touch, '2026-12-23');
  await expect(button(page, 'Share')).toBeVisible();
  await expect(page).toHaveTitle(/No. 357 · Late/);

  await page.goBack();
  await expect(card(page, 'Rummy')).toContainText(/points\s*Late/);
  await expectAccessible(page);
  await page.goto('#/stats');
  await expect(page.locator('dl')).toHaveText('Current streak1Best streak3Played5');
});

test('playing a finished day again is practice, and leaves its result alone', async ({ page, touch }) => {
  await setClock(page);
  await openWith(page, '#/archive', ...rummyOn(TODAY));
  const before = await getRecords(page, 'result/');
  await link(page, 'Practice').tap();
  await finishRummy(page, touch, TODAY);
  expect(await getRecords(page, 'result/')).toMatchObject(before);
});

test('tomorrow is practice once it has begun somewhere, and later days are closed', async ({ page }) => {
  await setClock(page);
  await page.goto('#/maze/2026-12-26');
  await expect(page).toHaveTitle(/Practice/);
  await page.goto('#/maze/2026-12-27');
  await expect(page).toHaveTitle(/Not dealt yet/);
});

test('a game left open for days without a move says that it is late when the player returns', async ({
  page,
}) => {
  await setClock(page);
  await page.goto('#/maze');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Maze · No. 359');
  await setClock(page, '2026-12-28T12:00Z');
  await comeBack(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Maze · No. 359 · Late');
});

test('a clock set before the first day is said to look wrong, and practice is offered', async ({ page }) => {
  await setClock(page, '2025-06-01T12:00Z');
  await page.goto('#/');
  await expect(page.getByRole('heading', { name: 'clock looks wrong' })).toBeVisible();
  await card(page, 'Rummy').getByRole('link').tap();
  await expect(page).toHaveTitle(/clock looks wrong/);
  await page.goto('#/maze');
  await link(page, 'Practice').tap();
  await expect(page).toHaveTitle(/Maze · Practice/);
});
