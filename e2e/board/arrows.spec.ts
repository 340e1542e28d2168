import { arrow, expectPosition, recordOf, square } from '../support/board.ts';
import { test } from '../support/fixtures.ts';

test('an arrow shifts once for a tap or a click, and not for a touch that leaves it', async ({
  page,
  touch,
}) => {
  await page.goto('#/rummy/arrows');
  await touch.drag([arrow(page, 'L2'), square(page, 'd2')]);
  await touch.down(arrow(page, 'Uf'));
  await touch.cancel();

  await touch.tap(arrow(page, 'R3'));
  await arrow(page, 'Dc').click();
  await expectPosition(page, recordOf('rummy', 'arrows', ['R3', 'Dc']));
});
