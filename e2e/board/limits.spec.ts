import { bestBank } from '../../tests/store/played.ts';
import { announcer, arrow, button, recordOf, square, touchMove } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { link, resume } from '../support/habit.ts';

test('where columns do not slide, the squares take their arrows’ room and the keyboard is told why', async ({
  page,
}) => {
  await page.goto('#/twist/rows');
  await expect(arrow(page, 'L1')).toBeVisible();
  await expect(page.locator('[data-shift]')).toHaveCount(24);
  const board = (await page.getByRole('grid').boundingBox())!;
  expect((await square(page, 'b1').boundingBox())!.y - board.y).toBeLessThan(12);
  await square(page, 'c3').press('Shift+ArrowUp');
  await expect(announcer(page)).toHaveText('Only rows slide.');
});

test('the last meld is asked about after a drag and after the keyboard alike', async ({ page, touch }) => {
  const moves: string[] = [];
  const record = recordOf('twist', 'three', moves);
  while (moves.length < 2) moves.push(bestBank(record)!);
  const last = bestBank(record)!;
  await resume(page, record, true);

  await touchMove(page, touch, last);
  await expect(page.getByRole('dialog')).toContainText('This meld ends the game.');
  await expectAccessible(page);
  await button(page, 'Cancel').tap();

  for (const name of last.split('-')) await square(page, name).press('Enter');
  await page.keyboard.press('b');
  await button(page, 'Bank and finish').press('Enter');
  await expect(page.locator('.board-result')).toBeVisible();
});

test('practice offers every twist, whose card gives way to the first move without moving the board', async ({
  page,
  touch,
}) => {
  await page.goto('#/');
  await button(page, 'Practice').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Twist' }).tap();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(7);
  await link(page, /^Sets only/).tap();

  const card = page.getByRole('region', { name: 'Sets only' });
  await expect(card.getByRole('listitem')).toHaveCount(4);
  const board = await page.getByRole('grid').boundingBox();
  await touchMove(page, touch, 'R3');
  await expect(card).toHaveCount(0);
  expect(await page.getByRole('grid').boundingBox()).toEqual(board);
});
