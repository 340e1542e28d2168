import type { Page } from '@playwright/test';
import type { Point, Touch } from './touch.ts';

/** Where the hand goes, in screen coordinates, once it has stopped being moved by the layout. */
export async function handsWay(page: Page): Promise<Point[]> {
  const read = () => page.locator('.pointer svg > g').evaluate((hand) => getComputedStyle(hand).offsetPath);
  let [before, way] = ['', await read()];
  // A hand that has just been replaced has no style.
  while (!way || way !== before) {
    await page.waitForTimeout(150);
    [before, way] = [way, await read()];
  }
  const points = [...way.matchAll(/[ML] (\d+) (\d+)/g)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
  // The path ends by standing still.
  return points.slice(0, -1);
}

/** Does what the hand does, knowing nothing else about the page. */
export async function copyHand(page: Page, touch: Touch): Promise<void> {
  const way = await handsWay(page);
  await (way.length === 1 ? touch.tap(way[0]!) : touch.drag(way));
}

/** Makes all text invisible, but for what is printed on cards and pictures. */
export const hideWords = (page: Page) =>
  page.addStyleTag({
    content: ':is(h1, h2, p:not([class]), .note, small, bdi, .button > span:not([class])) { opacity: 0 }',
  });
