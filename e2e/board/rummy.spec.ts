import { bestBank } from '../../tests/store/played.ts';
import {
  announcer,
  arrow,
  button,
  expectPosition,
  expectScore,
  playByTouch,
  recordOf,
  square,
  touchMove,
} from '../support/board.ts';
import { expect, expectAccessible, offlineReady, test } from '../support/fixtures.ts';
import { resume } from '../support/habit.ts';
import { centreOf } from '../support/touch.ts';

const DAY = '2026-03-14';
const start = recordOf('rummy', DAY);
const after = (...moves: string[]) => recordOf('rummy', DAY, moves);
/** K ×3 ×2 ×2 9: 43 × 2 × 12. */
const GOLDEN_RUN = 'g3-g4-g5-h5-h6';
const squares = (page, path: string) => path.split('-').map((name) => square(page, name));

test.beforeEach(async ({ page }) => {
  await page.clock.setFixedTime(`${DAY}T09:00:00Z`);
  await page.goto('#/rummy');
  await expectPosition(page, start);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', reducedMotion: 'no-preference' });

  test('a whole game by touch, offline, is still there after the app is closed', async ({
    page,
    context,
    server,
    touch,
  }) => {
    await offlineReady(page);
    await server.stop();
    await page.reload();
    await playByTouch(page, touch, start, [GOLDEN_RUN, 'b9-c9-c8-d8-d9-d10', 'R4', 'Uh', 'end']);
    await page.close();

    const reopened = await context.newPage();
    await reopened.goto(`#/rummy/${DAY}`);
    await expectScore(reopened, 1032 + 324 + 38 * 8);
    await expect(reopened.locator('.meld-list li')).toHaveText([
      /43 sum×2 length×12 gold1,032$/,
      /54 sum×3 length×2 gold324$/,
      '38 unspent shifts304',
      'Total1,660',
    ]);
    await expectAccessible(reopened);
    await reopened.goto('#/');
    await expect(reopened.getByRole('main')).toContainText('1,660');
  });
});

test('with the shifts gone, the game ends by itself on the last meld', async ({ page, touch }) => {
  const moves = Array<string>(40).fill('R1');
  for (let bank = bestBank(after(...moves)); bank; bank = bestBank(after(...moves))) moves.push(bank);
  const lastMeld = moves.pop()!;
  await resume(page, after(...moves));
  await touch.tap(arrow(page, 'R1'));
  await expect(announcer(page)).toHaveText('No shifts left.');
  await playByTouch(page, touch, after(...moves), [lastMeld]);
  await expect(page.locator('.meld-list')).toContainText('0 unspent shifts');
});

test('a trace shows its working, and dragging back rubs out', async ({ page, touch }) => {
  await touch.drag(squares(page, 'a3-a4-a5-a6-b6-c6'), { hold: true });
  await expect(button(page, /Bank/)).toHaveText('53 sum×3 length×2 gold318Bank');
  await touch.move(square(page, 'a6'));
  await expect(button(page, /Bank/)).toHaveText('34 sum×1.5 length51Bank');
  await touch.up();
  await expectScore(page, 51);
});

test('a slanting flick banks what was meant', async ({ page, touch }) => {
  const [from, to] = [await centreOf(square(page, 'a3')), await centreOf(square(page, 'a6'))];
  await touch.drag([from, { x: to.x + 19, y: to.y }], { steps: 1 });
  await expectPosition(page, after('a3-a4-a5-a6'));
});

test('letting go well outside cancels, and a refused trace says why and costs nothing', async ({
  page,
  touch,
}) => {
  await touch.drag([...squares(page, 'a6-a5-a4-a3-a2'), { x: 40, y: 4 }], { hold: true });
  await expect(page.locator('.readout')).toHaveText('Let go to cancel.');
  await touch.up();
  for (const [path, reason] of [
    ['b1-c1-d1', 'Not a run or a set.'],
    ['a5-a6-b6', 'A stand-in cannot be first or last.'],
    ['a3-a4', 'A meld needs three squares.'],
  ] as const) {
    await touchMove(page, touch, path);
    await expect(page.locator('.readout')).toHaveText(reason);
  }
  await expectPosition(page, start);
  await expect(page.getByRole('img', { name: '40 shifts left. Worth 320 at the finish.' })).toBeVisible();
});

test('taps and the Bank button bank, and a setting makes drags wait for it', async ({ page, touch }) => {
  for (const next of squares(page, 'g3-g4-h4')) await touch.tap(next);
  await touch.tap(button(page, /93.*Bank/));
  await expectScore(page, 93);

  await page.goto('#/settings');
  await page.getByRole('switch', { name: 'Drags wait for the Bank button' }).check();
  await page.goBack();
  await touchMove(page, touch, 'a4-a5-a6');
  await expect(button(page, /27.*Bank/)).toBeVisible();
  await expectScore(page, 93);
  await touch.tap(button(page, /Bank/));
  await expectScore(page, 120);
});

test('a daily game takes back a row of taps on one arrow, and no further, even after a reload', async ({
  page,
  touch,
}) => {
  await playByTouch(page, touch, start, ['Uc', 'R3', 'R3']);
  await page.reload();
  await touch.tap(button(page, 'Take back'));
  await touch.tap(button(page, 'Take back'));
  await expectPosition(page, after('Uc'));
  await expect(button(page, 'Take back')).toBeDisabled();
  await expect(button(page, 'Redo')).toHaveCount(0);
});

test('practice undoes and redoes everything, the finish too', async ({ page, touch }) => {
  await page.goto(`#/rummy/${DAY}/practice`);
  await playByTouch(page, touch, start, [GOLDEN_RUN, 'L2', 'end']);
  for (const moves of [[GOLDEN_RUN, 'L2'], [GOLDEN_RUN], []]) {
    await button(page, 'Take back').tap();
    await expectPosition(page, after(...moves));
  }
  await button(page, 'Redo').tap();
  await expectScore(page, 1032);
});

test('Tight is chosen before the first move, and the result says so', async ({ page, touch }) => {
  await button(page, 'Tight').tap();
  await expect(button(page, 'Tight')).toHaveAttribute('aria-pressed', 'true');
  await touchMove(page, touch, GOLDEN_RUN);
  await expect(page.locator('.readout')).toHaveText('Tight allows two stand-ins.');
  await expect(button(page, 'Tight')).toBeVisible();
  await button(page, 'Hint').tap();
  await page.locator('.readout .search').waitFor();
  await button(page, 'Tight').tap({ trial: true });
  await playByTouch(page, touch, { ...start, tight: true }, ['g3-g4-h4-h5-h6', 'end']);
  await expect(page.getByRole('heading', { name: 'Final score, Tight' })).toBeVisible();
});

test('Finish asks first, and says that melds are left', async ({ page }) => {
  await button(page, 'Finish').tap();
  await expect(page.getByRole('dialog')).toContainText('There are still melds lying on the board.');
  await expectAccessible(page);
  await button(page, 'Cancel').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectScore(page, 0);
});

test('Back closes a dialog, and leaves the game where it was', async ({ page }) => {
  await page.goto('#/rummy/back');
  await button(page, 'Finish').tap();
  await page.getByRole('dialog').waitFor();
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/#\/rummy\/back$/);
});

test('the keyboard alone plays a whole game, and each move is announced', async ({ page }) => {
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await press('Tab Tab Tab Tab');
  await expect(square(page, 'b1')).toBeFocused();
  await press(
    'ArrowDown ArrowDown ArrowLeft Enter ArrowDown Enter ArrowDown Enter ArrowDown Enter Backspace',
  );
  await expect(announcer(page)).toHaveText('Traced 7 of hearts, 8 of spades, 9 of diamonds. A run worth 24.');
  await press('b');
  await expect(announcer(page)).toHaveText('Banked a run for 24. Score 24.');
  await press('Shift+ArrowDown');
  await expect(announcer(page)).toHaveText('Column a down. 39 shifts left.');
  await press('c');
  await expect(announcer(page)).toContainText('Column a: star; 7 of hearts, locked; 8 of spades, locked;');
  await press('ArrowLeft Enter');
  await expect(announcer(page)).toHaveText('Row 6 left. 38 shifts left.');
  await press('u');
  await expect(announcer(page)).toHaveText('Taken back. Row 6 right. 39 shifts left.');
  await press('Tab Tab Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await press('Tab Tab Enter');
  await expect(announcer(page)).toHaveText('The game is over. Score 336.');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});
