import type { Locator, Page } from '@playwright/test';
import { bestBank } from '../../tests/store/played.ts';
import { arrow, button, expectPosition, recordOf, square } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { centreOf } from '../support/touch.ts';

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

/** Several fingers, each known by its number. */
async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  return {
    /** Puts a finger down on the target, or slides it there. */
    async put(id: number, target: Locator) {
      const type = down.has(id) ? 'touchMove' : 'touchStart';
      down.set(id, { id, ...(await centreOf(target)) });
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [...down.values()] });
    },
    async lift(id: number) {
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [down.get(id)!] });
      down.delete(id);
    },
  };
}

test('no gesture of two fingers makes a move, and a trace outlasts the second finger', async ({
  page,
  touch,
}) => {
  const start = recordOf('rummy', 'arrows', ['R3']);
  const meld = bestBank(start)!;
  const [first, ...onward] = meld.split('-').map((name) => square(page, name));
  const { put, lift } = await fingersOn(page);
  await page.goto('#/rummy/arrows');
  await touch.tap(arrow(page, 'R3'));
  await expectPosition(page, start);

  await put(1, arrow(page, 'L5'));
  await put(2, arrow(page, 'R7'));
  await lift(1);
  await lift(2);

  // One finger of a pinch runs along a meld.
  await put(1, first!);
  await put(2, square(page, 'b12'));
  for (const next of onward) await put(1, next);
  await lift(2);
  await lift(1);
  await expect(first!).toHaveAttribute('aria-pressed', 'false');

  await put(1, first!);
  for (const next of onward) await put(1, next);
  for (const other of [
    arrow(page, 'L5'),
    square(page, 'b12'),
    button(page, 'Take back'),
    button(page, /Bank$/),
  ]) {
    await put(2, other);
    await lift(2);
  }
  await lift(1);
  await touch.tap(button(page, /Bank$/));
  await expectPosition(page, { ...start, moves: ['R3', meld] });
});

test('ten taps by two thumbs in turn are ten shifts', async ({ page }) => {
  const { put, lift } = await fingersOn(page);
  const moves = Array(5).fill(['L2', 'R9']).flat();
  await page.goto('#/rummy/arrows');
  for (const [tap, move] of moves.entries()) {
    await put(tap % 2, arrow(page, move));
    await lift(tap % 2);
  }
  await expectPosition(page, recordOf('rummy', 'arrows', moves));
});

test('the row arrows reach past the 24 px of Android’s back swipe', async ({ page }) => {
  await page.goto('#/rummy/arrows');
  for (const [width, height, reach] of [
    [360, 640, 30],
    [412, 800, 43],
  ] as const) {
    await page.setViewportSize({ width, height });
    const left = (await arrow(page, 'L5').boundingBox())!;
    const right = (await arrow(page, 'R5').boundingBox())!;
    expect(Math.min(left.x + left.width, width - right.x)).toBeGreaterThanOrEqual(reach);
    expect((await square(page, 'e5').boundingBox())!.width).toBeGreaterThanOrEqual(30);
  }
});
