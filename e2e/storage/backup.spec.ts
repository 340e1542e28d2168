import { played } from '../../tests/store/played.ts';
import { button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { card, downloadFrom, importBackup, link, openWith, setClock, TODAY } from '../support/habit.ts';
import { getRecords, putRecords } from '../support/records.ts';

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

test('an import keeps the game in hand, and sets the file’s beside it to be restored', async ({
  page,
  touch,
}) => {
  const gaveUp = played('maze', TODAY, 1);
  await openWith(page, '#/backup', gaveUp.records);
  const { text } = await downloadFrom(page, 'Export a backup');
  await putRecords(page, Object.fromEntries(Object.keys(gaveUp.records).map((key) => [key, null])));
  await page.goto('#/maze');
  await playByTouch(page, touch, recordOf('maze', TODAY), ['L3']);

  await page.goto('#/backup');
  await importBackup(page, text);
  await expect(page.getByRole('status')).toContainText('Games that differ from the ones here: 1.');
  const row = page.getByRole('listitem');
  await expect(row).toContainText(/Maze · No. 359.*25 Dec 2026 · Gave up.*Imported, but/);
  await expectAccessible(page);
  await button(page, 'Restore').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).tap();
  await expect(row).toContainText(/1 move.*restored in its place/);
  await link(page, 'Open').tap();
  await expect(button(page, 'Share')).toBeVisible();
});
