import { freshBoard, played } from '../../tests/store/played.ts';
import { button, expectPosition, playByTouch, recordOf, square } from '../support/board.ts';
import { dropConnection, failWrites } from '../support/faults.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import {
  card,
  comeBack,
  downloadFrom,
  finishRummy,
  link,
  notice,
  openWith,
  resume,
  setClock,
  TODAY,
} from '../support/habit.ts';
import { getRecords } from '../support/records.ts';

// Reloads and dead workers are in long/chaos.spec.ts, updates in platform/update.spec.ts.

test.beforeEach(({ page }) => setClock(page));

const start = recordOf('rummy', TODAY);

test('a stale tab is refused and catches up, and the day has one result', async ({
  page,
  context,
  touch,
}) => {
  await page.goto('#/rummy');
  const other = await context.newPage();
  await other.goto('#/rummy');
  await button(other, 'Finish').click();
  const record = await finishRummy(page, touch, TODAY);

  await other.getByRole('dialog').getByRole('button', { name: 'Finish' }).dispatchEvent('click');
  await expect(button(other, 'Share')).toBeVisible();
  expect(Object.values(await getRecords(other, 'result/'))).toMatchObject([{ moves: record.moves }]);
  expect(Object.values(await getRecords(other, 'daily/'))).toMatchObject([{ play: record }]);
});

test('a lost connection is reopened, and no move is lost', async ({ page, touch }) => {
  await page.goto('#/rummy');
  await expectPosition(page, start);
  await dropConnection(page);
  const record = await playByTouch(page, touch, start, ['L3']);
  await page.reload();
  await expectPosition(page, record);
});

test('with storage full play goes on under a warning that covers nothing, and is saved later', async ({
  page,
  touch,
}) => {
  await page.goto('#/rummy');
  await expectPosition(page, start);
  await failWrites(page);
  const record = await playByTouch(page, touch, start, ['L3', 'Uc']);
  await expect(notice(page)).toContainText('Moves are not being saved.');
  const [game, strip] = [await page.locator('main').boundingBox(), await notice(page).boundingBox()];
  expect(game!.y + game!.height).toBeLessThanOrEqual(strip!.y);
  await expect(notice(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await failWrites(page, 0);
  await touch.down(square(page, 'e5'));
  await comeBack(page);
  await expect.poll(() => getRecords(page, 'daily/')).not.toEqual({});
  // The board would grow under the finger if the warning went now.
  await page.waitForTimeout(1500);
  await expect(notice(page)).toBeVisible();
  await touch.cancel();
  await expect(notice(page)).toBeHidden();
  await page.reload();
  await expectPosition(page, record);
});

test('while another tab holds the store a game opens and plays, and then gives way to the stored one', async ({
  page,
  context,
  touch,
}) => {
  const stored = recordOf('maze', TODAY, ['R5']);
  await resume(page, stored);
  await expectPosition(page, stored);
  const other = await context.newPage();
  await other.goto('#/backup');
  await other.evaluate(async () => {
    const opening = indexedDB.open('shiftrummy');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const hold = () => store.get('').addEventListener('success', hold);
    hold();
  });
  await page.reload();
  await playByTouch(page, touch, recordOf('maze', TODAY), ['L3', 'Uc']);
  await expect(notice(page)).toContainText('Storage is not answering.');

  await other.close();
  await expectPosition(page, stored);
  await notice(page).filter({ hasText: 'Your unsaved moves are set aside.' }).getByRole('link').tap();
  await expect(page.getByRole('listitem')).toContainText(/2 moves.*Played while storage was failing/);
});

test('the table keeps its width above a notice', async ({ page }) => {
  await page.goto('#/table');
  const { width } = (await page.locator('main[data-phase]').boundingBox())!;
  await failWrites(page);
  await page.locator('[data-pile=closed]').tap();
  await expect(notice(page)).toBeInViewport({ ratio: 1 });
  expect(await page.locator('main').boundingBox()).toMatchObject({ width });
});

test('without any storage the game still opens, and can be exported', async ({ page, touch }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await page.goto('#/rummy');
  await playByTouch(page, touch, start, ['L3']);
  await notice(page).getByRole('link', { name: 'Backup' }).tap();
  const { name, text } = await downloadFrom(page, 'Export a backup');
  expect(name).toBe(`shiftrummy-${TODAY}-partial.json`);
  await expect(page.getByRole('alert')).toContainText('This backup is partial.');
  expect(JSON.parse(text).saves).toMatchObject([{ play: { moves: ['L3'] } }]);
});

test('persistence is requested once there is a move to keep', async ({ page, touch }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute('data-asked', true);
  });
  await page.goto('#/rummy');
  await expectPosition(page, start);
  await expect(page.locator('body')).not.toHaveAttribute('data-asked');
  await playByTouch(page, touch, start, ['L3']);
  await expect(page.locator('body')).toHaveAttribute('data-asked');
});

test('unreadable records are set aside, never deleted, and the rest opens', async ({ page }) => {
  const play = { ...freshBoard('maze', TODAY), moves: ['Z9'] };
  const unplayable = { version: 1, revision: 1, begun: TODAY, hints: 0, play };
  await openWith(page, '#/', played('rummy', TODAY).records, {
    'result/table/2026-12-24': 'junk',
    [`daily/maze/${TODAY}`]: unplayable,
  });
  await expect(card(page, 'Rummy')).toContainText('points');
  await expect(notice(page)).toContainText('An unreadable record was set aside.');
  await card(page, 'Maze').getByRole('link').first().tap();
  await expectPosition(page, recordOf('maze', TODAY));
  expect(Object.values(await getRecords(page, 'aside/'))).toEqual([unplayable, 'junk']);
});

test('a crash shows a way back and a way to export', async ({ page, allowedErrors }) => {
  allowedErrors.push(/A fault on purpose/);
  await openWith(page, '#/', played('rummy', TODAY).records);
  await page.evaluate(() => {
    Float64Array.from = () => {
      throw new Error('A fault on purpose');
    };
  });
  await link(page, 'Statistics').tap();
  await button(page, 'Rummy').tap();
  await expect(page).toHaveTitle(/Something went wrong/);
  expect(JSON.parse((await downloadFrom(page, 'Export a backup')).text).results).toHaveLength(1);
  await link(page, 'Home').tap();
  await expect(page.getByText('1-day streak')).toBeVisible();
});
