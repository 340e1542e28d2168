import { played } from '../tests/store/played.ts';
import { button, expectPosition, playByTouch, recordOf } from './support/board.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { card, downloadFrom, importBackup, link, openWith, setClock, TODAY } from './support/habit.ts';
import { getRecords, putRecords } from './support/records.ts';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });
test.beforeEach(({ page }) => setClock(page));

test('a backup restores a wiped app, merges, can be repeated, and is refused when damaged', async ({
  page,
  touch,
}) => {
  await openWith(
    page,
    '#/maze',
    played('rummy', '2026-12-23').records,
    played('table', '2026-12-24').records,
  );
  const maze = await playByTouch(page, touch, recordOf('maze', TODAY), ['L3']);
  await page.goto('#/backup');
  const { name, text } = await downloadFrom(page, 'Export a backup');
  expect(name).toBe(`shiftrummy-${TODAY}.json`);

  const wiped = Object.fromEntries(Object.keys(await getRecords(page)).map((key) => [key, null]));
  await putRecords(page, { ...wiped, ...played('rummy', TODAY).records });
  const before = await getRecords(page);
  await importBackup(page, text.replace('"L3"', '"R3"'));
  await expect(page.getByRole('alert')).toContainText('altered since it was exported. Nothing was changed.');
  await expectAccessible(page);
  expect(await getRecords(page)).toEqual(before);

  await importBackup(page, `\ufeff${text}`);
  await expect(page.getByRole('status')).toHaveText('Imported. New results: 2. New unfinished games: 1.');
  await importBackup(page, text);
  await expect(page.getByRole('status')).toHaveText('Imported. New results: 0. New unfinished games: 0.');
  await link(page, 'Home').tap();
  await expect(page.getByText('3-day streak')).toBeVisible();
  await card(page, 'Maze').getByText('Continue').tap();
  await expectPosition(page, maze);
});

test('on an iPhone the install help has pictured steps, and warns that saves can be lost', async ({
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto('#/');
  await link(page, 'Install').first().tap();
  await expect(page.getByRole('listitem').filter({ has: page.locator('svg, img') })).toHaveCount(3);
  await expect(page.getByText('the installed app starts empty')).toBeVisible();
  await expectAccessible(page);
});

test('where the browser offers to install, a button takes the offer', async ({ page }) => {
  await page.goto('#/');
  await expect(link(page, 'Install')).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').tap();
  await expect(link(page, 'Install')).toBeHidden();
});

test('the daily reminder is a calendar file', async ({ page, server }) => {
  await page.goto('#/reminder');
  await page.getByLabel('Remind me every day at').fill('07:15');
  const { name, text } = await downloadFrom(page, 'Add to calendar');
  expect(name).toBe('shiftrummy.ics');
  expect(text).toContain('DTSTART:20261225T071500');
  expect(text).toContain(`URL:${server.url}`);
  await expectAccessible(page);
});
