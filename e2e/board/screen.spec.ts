import type { Page } from '@playwright/test';
import { SQUARES, squareName } from '../../src/engine/board/notation.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { bestBank } from '../../tests/store/played.ts';
import { arrow, button, expectPosition, recordOf, square } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { comeBack } from '../support/habit.ts';
import { centreOf, type Point } from '../support/touch.ts';

// Faults of screen and touch that players of other canvas games have met.

test.use({ deviceScaleFactor: 2 });

const start = recordOf('rummy', 'screen');
const meld = bestBank(start)!;
const after = (...moves: string[]) => ({ ...start, moves });
const canvas = (page: Page) => page.locator('.board canvas');

/** What the canvas shows at every half pixel of a box centred on a point of the page, in greys from 0 to 255. */
const greysAround = (page: Page, centre: Point, columns: number, rows: number) =>
  canvas(page).evaluate(
    (element: HTMLCanvasElement, { centre, columns, rows }) => {
      const box = element.getBoundingClientRect();
      const { data, width, height } = element
        .getContext('2d')!
        .getImageData(0, 0, element.width, element.height);
      return Array.from({ length: columns * rows }, (_, sample) => {
        const x = centre.x + ((sample % columns) - Math.floor(columns / 2)) / 2;
        const y = centre.y + (Math.floor(sample / columns) - Math.floor(rows / 2)) / 2;
        const [column, row] = [((x - box.x) / box.width) * width, ((y - box.y) / box.height) * height];
        const at = 4 * (Math.floor(row) * width + Math.floor(column));
        return 0.21 * data[at]! + 0.72 * data[at + 1]! + 0.07 * data[at + 2]!;
      });
    },
    { centre, columns, rows },
  );

const SAMPLES_ACROSS = 48;

const greysOf = async (page: Page, name: string) =>
  greysAround(page, await centreOf(square(page, name)), SAMPLES_ACROSS, 56);

const isPainted = async (page: Page) => Math.max(...(await greysOf(page, 'e5'))) > 100;

test.beforeEach(async ({ page }) => {
  await page.goto('#/rummy/screen');
  await expectPosition(page, start);
  await expect.poll(() => isPainted(page)).toBe(true);
});

test('the canvas repaints on return, and follows size and pixel ratio', async ({ page, context }) => {
  await canvas(page).evaluate((element: HTMLCanvasElement) => element.getContext('2d')!.reset());
  await comeBack(page);
  await expect.poll(() => isPainted(page)).toBe(true);

  const session = await context.newCDPSession(page);
  const ratio = () =>
    canvas(page).evaluate(
      (element: HTMLCanvasElement) => element.width / element.getBoundingClientRect().width,
    );
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 412,
    height: 800,
    deviceScaleFactor: 3,
    mobile: true,
  });
  await expect.poll(ratio).toBeCloseTo(3, 1);
  expect(await isPainted(page)).toBe(true);
});

test('tracing never scrolls or selects, and a cancelled touch banks nothing', async ({ page, touch }) => {
  await page.addStyleTag({ content: 'body { padding-block: 40px 2000px }' });
  await page.evaluate(() => scrollTo(0, 20));
  await touch.drag(
    ['e2', 'e6', 'e11'].map((name) => square(page, name)),
    { steps: 6, hold: true },
  );
  expect(await page.evaluate(() => [scrollY, String(getSelection())])).toEqual([20, '']);
  await touch.cancel();

  const path = meld.split('-').map((name) => square(page, name));
  await touch.drag(path, { hold: true });
  await expect(path.at(-1)!).toHaveAttribute('aria-pressed', 'true');
  await touch.cancel();
  await touch.tap(arrow(page, 'L3'));
  await expectPosition(page, after('L3'));
});

test('ten quick taps are ten shifts, and zoom nothing', async ({ page, touch }) => {
  const place = await centreOf(arrow(page, 'Uc'));
  for (let tap = 0; tap < 10; tap++) await touch.tap(place);
  await expectPosition(page, after(...Array(10).fill('Uc')));
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test('no square lies at the edge of the screen, and tracing by taps works', async ({ page, touch }) => {
  const [left, right] = [await square(page, 'a5').boundingBox(), await square(page, 'j5').boundingBox()];
  expect(left!.x).toBeGreaterThanOrEqual(20);
  expect(right!.x + right!.width).toBeLessThanOrEqual(page.viewportSize()!.width - 20);
  for (const name of meld.split('-')) await touch.tap(square(page, name));
  await touch.tap(button(page, /Bank$/));
  await expectPosition(page, after(meld));
});

test('suits, stand-ins and gates all differ in greyscale', async ({ page }) => {
  const { tiles } = stateOf(start).board;
  const pictures = (tile: string) =>
    Promise.all(SQUARES.filter((at) => tiles[at] === tile).map((at) => greysOf(page, squareName(at))));
  // Squares do not fall on whole pixels, so two pictures are compared where they fit best.
  const nudges = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * SAMPLES_ACROSS + across));
  const difference = (one: number[], other: number[]) =>
    Math.min(
      ...nudges.map((nudge) => one.filter((grey, at) => Math.abs(grey - other[at + nudge]!) > 90).length),
    );

  for (const kinds of [
    ['7H', '7D'],
    ['7S', '7C'],
    ['7H', '7S'],
    ['**', 'x2'],
    ['**', 'x3'],
    ['x2', 'x3'],
  ]) {
    const [[one, twin], [other]] = [await pictures(kinds[0]!), await pictures(kinds[1]!)];
    expect(difference(one!, other!), String(kinds)).toBeGreaterThan(difference(one!, twin!) + 30);
  }

  const maze = recordOf('maze', 'screen');
  await page.goto('#/maze/screen');
  await expectPosition(page, maze);
  for (const [gate, passage] of stateOf(maze).maze!.gates.entries()) {
    const [from, to] = await Promise.all(passage.map((at) => centreOf(square(page, squareName(at)))));
    const isUpright = Math.abs(from!.y - to!.y) < 1;
    const middle = { x: (from!.x + to!.x) / 2, y: (from!.y + to!.y) / 2 };
    const pips = async () =>
      (await greysAround(page, middle, isUpright ? 1 : 57, isUpright ? 57 : 1))
        .map((grey) => (grey < 75 ? '•' : ' '))
        .join('')
        .match(/•+/g);
    await expect.poll(pips).toHaveLength(gate + 1);
  }
});
