import type { Page } from '@playwright/test';
import { arrow, expectPosition, recordOf } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import { resume } from '../support/habit.ts';

test.use({ reducedMotion: 'no-preference', deviceScaleFactor: 2 });

/** Stops the clock that the canvas goes by, well after any opening motion. Frames still come. */
const stopTime = (page: Page) =>
  page.evaluateHandle(async () => {
    let now = performance.now() + 10_000;
    performance.now = () => now;
    const context = document.querySelector('canvas')!.getContext('2d')!;
    const pixels = () => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;

    async function advance(ms: number) {
      now += ms;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    }

    await advance(0);
    return {
      advance,
      /** The canvas's corner lies outside every line. */
      markCorner: () => context.fillRect(0, 0, 1, 1),
      /** How many pixels a repaint of the whole canvas changes. */
      async repaintAll() {
        const before = pixels();
        document.dispatchEvent(new Event('visibilitychange'));
        await advance(0);
        const changed = new Set<number>();
        pixels().forEach((channel, at) => {
          // A clip can alter the smoothing of an edge a little.
          if (Math.abs(channel - before[at]!) > 40) changed.add(Math.floor(at / 4));
        });
        return changed.size;
      },
    };
  });

test('a slide repaints its own line alone, and looks as if all had been repainted', async ({
  page,
  touch,
}) => {
  // The column runs through the first key, so one tile hops, and it passes walls and the walker's trail.
  const record = recordOf('maze', '2026-03-14', ['d8-c8-c9']);
  await resume(page, record);
  await expectPosition(page, record);
  const canvas = await stopTime(page);

  await touch.tap(arrow(page, 'Dd'));
  await expectPosition(page, { ...record, moves: [...record.moves, 'Dd'] });
  await canvas.evaluate(({ markCorner }) => markCorner());
  for (const ms of [35, 60]) await canvas.evaluate(({ advance }, ms) => advance(ms), ms);
  expect(await canvas.evaluate(({ repaintAll }) => repaintAll()), 'only the mark goes').toBe(1);
});
