import type { Page } from '@playwright/test';
import { parseMove, squareName } from '../../src/engine/board/notation.ts';
import {
  announcer,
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

const DAY = '2026-03-14';
const start = recordOf('maze', DAY);
const WIN = ['d8-c8-c9', 'R11', 'a11-b11-b12', 'Ug', 'h7-g7-f7-e7', 'h6-h5-h4', 'g8-h8-h9-i9', 'c6-b6-b7'];

const expectWalkerAt = (page: Page, name: string) =>
  expect(square(page, name)).toHaveAccessibleName(/walker here$/);

test.beforeEach(async ({ page }) => {
  await page.goto(`#/maze/${DAY}`);
  await expectPosition(page, start);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', reducedMotion: 'no-preference' });

  test('a maze is won by touch, offline, and the walker keeps ahead by itself', async ({
    page,
    server,
    touch,
  }) => {
    await offlineReady(page);
    await server.stop();
    await page.reload();
    await expectWalkerAt(page, 'c4');
    const record = await playByTouch(page, touch, start, WIN.slice(0, 3));
    await expectWalkerAt(page, 'h5');
    await expect(page.getByRole('listitem').filter({ hasText: ', next' })).toContainText('Gate 3');
    await expectAccessible(page);
    await playByTouch(page, touch, record, WIN.slice(3));
    await page.reload();
    await expect(page.locator('.result-summary')).toContainText('2 shifts');
    await expectScore(page, 570);
  });
});

test('a key is shown with its gate, and with no points', async ({ page, touch }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const name of ['d8', 'c8', 'c9']) await touch.tap(square(page, name));
  await expect(button(page, /Bank$/)).toHaveText('This is the key to gate 1.Bank');
  await button(page, /Bank$/).tap();
  await expect(page.locator('.readout')).toHaveText('777Gate 1 is open. Next key: a set of three or more.');
  await expect(page.locator('.aside li')).toContainText('Gate 1 is open.');
  await expect(page.locator('.aside')).not.toContainText('54');
});

test('while the walker runs out, there is nothing left to give up', async ({ page, touch }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await resume(page, { ...start, moves: WIN.slice(0, -1) });
  await page.clock.pauseAt(Date.now() + 600_000);
  await touchMove(page, touch, WIN.at(-1)!);
  await expect(button(page, 'Give up')).toBeDisabled();
  await expect(button(page, 'Walk by hand')).toBeDisabled();
});

test('a refusal says which it was', async ({ page, touch }) => {
  await playByTouch(page, touch, start, ['d8-c8-c9']);
  for (const [path, reason] of [
    ['a3-a4-a5', 'A wall is in the way.'],
    ['h4-h5-h6', 'A closed gate is in the way.'],
    ['c1-d1-e1', 'Not a run or a set.'],
    ['a4-a5-a6', 'Not the key. This gate needs: a set of three or more.'],
  ] as const) {
    await touchMove(page, touch, path);
    await expect(page.locator('.readout')).toHaveText(reason);
  }
  await expectPosition(page, { ...start, moves: ['d8-c8-c9'] });
});

test('a finger that drifts across a wall keeps its trace', async ({ page, touch }) => {
  await touch.drag(['a4', 'a5', 'b5', 'a5', 'a6'].map((name) => square(page, name)));
  await expect(announcer(page)).toContainText('Gate 1 is open.');
});

test('taking a key back shuts its gate, and giving up asks first and scores nothing', async ({
  page,
  touch,
}) => {
  await playByTouch(page, touch, start, ['d8-c8-c9']);
  await button(page, 'Take back').tap();
  await expect(square(page, 'c4')).toHaveAccessibleName(/gate 1 below.*walker here/);
  await playByTouch(page, touch, start, ['end']);
  await expectScore(page, 0);
  await expect(page.locator('.result-summary')).toContainText('0 of 6 gates');
});

test.describe(() => {
  test.use({ reducedMotion: 'no-preference' });

  test('the walker can be led by touch and by keys, as far as the gate', async ({ page, touch }) => {
    await button(page, 'Walk by hand').tap();
    await touch.tap(square(page, 'b1'));
    await touch.drag(['b1', 'b2', 'a2', 'a3'].map((name) => square(page, name)));
    await expectWalkerAt(page, 'a3');
    await page.keyboard.press('ArrowDown');
    await expect(announcer(page)).toHaveText('A wall is in the way.');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await expect(announcer(page)).toHaveText('The walker is at gate 1.');
    await page.keyboard.press('ArrowDown');
    await expect(announcer(page)).toHaveText('A closed gate is in the way.');
    await button(page, 'Walk by hand').tap();
    await playByTouch(page, touch, start, ['d8-c8-c9']);
  });
});

test('the keyboard alone wins, and walls and gates are spoken', async ({ page }) => {
  await expect(square(page, 'f1')).toHaveAccessibleName('f1, 6 of hearts, gate 2 right');
  await expect(square(page, 'b3')).toHaveAccessibleName('b3, 7 of diamonds, wall above, wall below');
  for (let tabs = 0; tabs < 5; tabs++) await page.keyboard.press('Tab');
  await expect(square(page, 'b1')).toBeFocused();

  let focus = 1;
  async function focusOn(target: number) {
    while (focus !== target) {
      const rows = Math.floor(target / 10) - Math.floor(focus / 10);
      const [key, step] = rows
        ? rows > 0
          ? ['Down', 10]
          : ['Up', -10]
        : target > focus
          ? ['Right', 1]
          : ['Left', -1];
      await page.keyboard.press(`Arrow${key}`);
      focus += step;
    }
    await expect(square(page, squareName(target))).toBeFocused();
  }

  const heard: string[] = [];
  for (const [made, move] of WIN.map(parseMove).entries()) {
    if (move.kind === 'shift') {
      await focusOn(move.direction === 'R' ? move.line * 10 + 4 : 50 + move.line);
      await page.keyboard.press(move.direction === 'R' ? 'Shift+ArrowRight' : 'Shift+ArrowUp');
    } else if (move.kind === 'bank') {
      for (const next of move.path) {
        await focusOn(next);
        await page.keyboard.press('Enter');
      }
      await page.keyboard.press('b');
    }
    const banks = WIN.slice(0, made + 1).filter((text) => parseMove(text).kind === 'bank').length;
    const shifts = made + 1 - banks;
    await expect(announcer(page)).toContainText(
      move.kind === 'bank' ? `Gate ${banks} is open` : `. ${shifts} shift`,
    );
    heard[made] = (await announcer(page).textContent())!;
  }
  expect(heard[0]).toBe('Gate 1 is open. Next key: a set of three or more. Score 600.');
  expect(heard[1]).toBe('Row 11 right. 1 shift used.');
  expect(heard.at(-1)).toBe('Gate 6 is open. The game is over. Score 570.');
});
