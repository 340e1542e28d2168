import type { Page } from '@playwright/test';
import { TARGETS_VERSION } from '../../src/engine/solver/notation.ts';
import { arrow, expectPosition, expectScore, playByTouch, recordOf, touchMove } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { openWith } from '../support/habit.ts';
import { watchAnimations } from '../support/motion.ts';
import type { Touch } from '../support/touch.ts';

const START = recordOf('rummy', 'learn-1872');
/** 9♥ ×2 ×3 Q♠: 35 × 1.5 × 6. */
const MELD = 'h3-i3-i2-h2';
/** Thirty-nine unspent shifts pay 312, so the meld passes bronze. */
const TARGETS = {
  mode: 'rummy',
  bronze: 600,
  silver: 900,
  gold: 2000,
  crown: 9000,
  silverLine: [],
  crownLine: [],
};

async function openAfterOneShift(page: Page, touch: Touch) {
  await openWith(page, `#/rummy/${START.id}`, {
    [`cache/targets/${TARGETS_VERSION}/rummy/${START.id}`]: TARGETS,
  });
  const record = await playByTouch(page, touch, START, ['L12']);
  await expect(page.locator('.next-target')).toHaveText('600');
  return record;
}

/** Steps the paused clock until this part of the count shows this text. */
const stepUntil = (page: Page, selector: string, text: string) =>
  expect
    .poll(() => page.clock.runFor(50).then(() => page.locator(selector).allTextContents()), {
      intervals: [0],
    })
    .toEqual([text]);

test.describe(() => {
  test.use({ reducedMotion: 'no-preference' });

  async function bankWithClockPaused(page: Page, touch: Touch) {
    await page.clock.install();
    const record = await openAfterOneShift(page, touch);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    await touchMove(page, touch, MELD);
    await expectScore(page, 315);
    await expect(page.locator('[data-score]')).toHaveText('Score 9');
    return record;
  }

  test('a meld is counted tile by tile, its medal is cheered, and the board comes to rest', async ({
    page,
    touch,
  }) => {
    await bankWithClockPaused(page, touch);
    await stepUntil(page, '.multiplier', '×2');
    await stepUntil(page, '.multiplier', '×9');
    await stepUntil(page, '.meld-total', '+315');
    await stepUntil(page, '.medal-moment', 'Bronze medal');
    await page.clock.resume();
    await expect(page.locator('.count')).toHaveCount(0);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test('a tap skips the count, and is not lost', async ({ page, touch }) => {
    const record = await bankWithClockPaused(page, touch);
    await touch.tap(arrow(page, 'R12'));
    await expect(page.locator('.count')).toHaveCount(0);
    await expect(page.locator('[data-score]')).toHaveText('Score 315');
    await expectPosition(page, { ...record, moves: [...record.moves, MELD, 'R12'] });
  });
});

test('with reduced motion a bank gives the same facts, still', async ({ page, touch }) => {
  const record = await openAfterOneShift(page, touch);
  const animations = await watchAnimations(page);
  await playByTouch(page, touch, record, [MELD]);
  await expect(page.locator('.count-tile')).toHaveText(['+9', '+7', '+7', '+12']);
  await expect(page.locator('.readout')).toHaveText('35 sum×1.5 length×6 gold+315');
  await expect(page.locator('.medal-bar .passed')).toHaveText('Bronze medal');
  await expect(page.locator('.next-target')).toHaveText('900');
  expect(await animations()).toEqual([]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('.count')).toHaveCount(0);
});
