import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { announcer, arrow, button, expectScore, square } from '../support/board.ts';
import { dist } from '../support/build.ts';
import { expect, expectAccessible, offlineReady, test } from '../support/fixtures.ts';
import { copyHand, handsWay, hideWords } from '../support/learn.ts';
import { getRecords } from '../support/records.ts';

const STEPS = { rummy: 8, maze: 9, table: 7 };

/** Twist's tutorial is a part of Rummy's, and Mini has its course instead. */
const TAUGHT = ['rummy', 'maze', 'table'] as const;

async function open(page: Page, game: string) {
  await page.clock.install();
  await page.goto(`#/learn/${game}`);
  await page.locator('.pointer').waitFor();
}

const passed = (page: Page, step: number) => page.locator(`.pips .done:nth-child(${step}), .learnt`);

/** Waits for a step to be passed, and skips the pause in which it stays on show. */
async function hurryOn(page: Page, step: number) {
  await passed(page, step).waitFor();
  await page.clock.fastForward(1300);
  await page.locator('.lesson:not(.passed), .learnt').waitFor();
}

const expectStep = (page: Page, step: number) =>
  expect(page.locator('.pips')).toHaveAccessibleName(new RegExp(`^Step ${step} of`));

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  for (const game of TAUGHT) {
    test(`the ${game} tutorial is finished offline by copying the hand, with no words`, async ({
      page,
      touch,
      server,
    }) => {
      // The hand is the same in all three, so one of them lets it move.
      if (game === 'rummy') await page.emulateMedia({ reducedMotion: 'no-preference' });
      // The oldest browsers that are supported have no popovers.
      await page.addInitScript(() => Reflect.deleteProperty(HTMLElement.prototype, 'showPopover'));
      await open(page, game);
      await offlineReady(page);
      await server.stop();
      await page.reload();
      await hideWords(page);
      for (let step = 1; step <= STEPS[game]; step++) {
        await copyHand(page, touch);
        await passed(page, step).or(page.getByRole('dialog')).waitFor();
        if (await page.getByRole('dialog').isVisible()) await copyHand(page, touch);
        await hurryOn(page, step);
      }
      await touch.tap(page.locator('.learnt .primary'));
      await expect(page).toHaveURL(new RegExp(`#/${game}$`));
      await page.locator('canvas').waitFor();
      expect(await getRecords(page)).toEqual({ settings: { tutorialsOffered: [game] } });
    });
  }
});

const isFocused = (target: Locator) => target.evaluate((element) => element === document.activeElement);

async function pressUntilAt(page: Page, key: string, target: Locator) {
  for (let presses = 0; presses < 30 && !(await isFocused(target)); presses++) await page.keyboard.press(key);
  await expect(target).toBeFocused();
}

/** Walks the focus to a button of the board with the arrow keys, and presses it. */
async function choose(page: Page, target: Locator) {
  const keys = await target.evaluate((goal) => {
    const cells = [...document.querySelectorAll('[role=gridcell]')];
    const [from, to] = [document.activeElement!, goal].map((at) => cells.indexOf(at.parentElement!));
    const [down, across] = [Math.floor(to! / 12) - Math.floor(from! / 12), (to! % 12) - (from! % 12)];
    return [
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ];
  });
  for (const key of keys) await page.keyboard.press(key);
  await page.keyboard.press('Enter');
}

async function directionsOf(page: Page, step: number) {
  await expect(announcer(page)).toContainText(`Step ${step} of`);
  const directions = (await announcer(page).innerText()).replace(/.*?Choose/, 'Choose');
  await expect(page.locator('.lesson [aria-current=step] small')).toHaveText(directions);
  return directions;
}

async function confirm(page: Page, name: string) {
  await pressUntilAt(page, 'Tab', button(page, name));
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor();
  await pressUntilAt(page, 'Tab', page.locator('dialog .primary'));
  await page.keyboard.press('Enter');
}

for (const game of ['rummy', 'maze'] as const) {
  test(`the ${game} tutorial is finished by keyboard from what it announces`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: game === 'maze' ? 'dark' : 'light' });
    await open(page, game);
    await pressUntilAt(page, 'Tab', square(page, 'b1'));
    await expectAccessible(page);
    for (let step = 1; step <= STEPS[game]; step++) {
      const directions = await directionsOf(page, step);
      const named = directions.match(/“(.*)”/)?.[1];
      for (const name of directions.match(/\b[a-j]\d+/g) ?? []) await choose(page, square(page, name));
      if (directions.includes('key B')) await page.keyboard.press('b');
      if (named)
        await (directions.includes('confirm') ? confirm(page, named) : choose(page, button(page, named)));
      await hurryOn(page, step);
    }
    await expect(page.getByRole('heading', { name: 'You are ready' })).toBeFocused();
    await expectAccessible(page);
  });
}

test('the table tutorial is finished by keyboard from what it announces', async ({ page }) => {
  await open(page, 'table');
  await expectAccessible(page);
  const press = async (key: string, name: RegExp) => {
    await pressUntilAt(page, key, page.locator('main').getByRole('button', { name }).last());
    await page.keyboard.press('Enter');
  };
  for (let step = 1; step <= STEPS.table; step++) {
    const directions = await directionsOf(page, step);
    const [, thing, then] = directions.match(/^Choose (?:the )?(.*?)(?:, then (.*))?\.$/)!;
    const group = then?.match(/group \d/)?.[0];
    if (then === 'confirm') await confirm(page, thing!.slice(1, -1));
    else if (!then) await press('Tab', new RegExp(`^${thing}`, 'i'));
    else {
      await pressUntilAt(page, 'Tab', page.locator('[data-card][tabindex="0"]'));
      await press('ArrowRight', new RegExp(`^${thing}`));
      await press(group ? 'ArrowDown' : 'Tab', new RegExp(`^${group ?? then}`, 'i'));
    }
    await hurryOn(page, step);
  }
  await expect(page.getByRole('heading', { name: 'You are ready' })).toBeFocused();
});

for (const game of TAUGHT) {
  test(`at 200% text on a small phone, the ${game} tutorial needs no scrolling`, async ({ page, touch }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, game);
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    await copyHand(page, touch);
    await hurryOn(page, 1);
    await handsWay(page);
    for (const part of ['.lesson', 'main > :is(.controls, .actions)'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
}

test('the table tutorial takes a set that is made with Group', async ({ page, touch }) => {
  await open(page, 'table');
  await copyHand(page, touch);
  await hurryOn(page, 1);
  for (const card of ['TH', 'TD', 'TC']) await page.locator(`[data-card=${card}]`).tap();
  await button(page, 'Group').tap();
  await hurryOn(page, 2);
  await copyHand(page, touch);
  await hurryOn(page, 3);
  await expectStep(page, 4);
  await expect(page.locator('.lesson .step').last()).toContainText('Press “Submit”, and you win.');
});

test('a wrong move at the table leaves the hand as it was', async ({ page, touch }) => {
  const cards = page.locator('[data-card]');
  const hand = () => cards.evaluateAll((all) => all.map(({ dataset }) => dataset.card));
  await open(page, 'table');
  await touch.tap(page.locator('[data-pile=open]'));
  await expect(announcer(page)).toHaveText('Not that one yet. Choose the closed deck.');
  await copyHand(page, touch);
  await hurryOn(page, 1);
  const drawn = await hand();
  expect(drawn.at(-1)).toBe('TC');
  await touch.drag([cards.last(), cards.first()]);
  await expect(page.locator('.lesson').getByText('Not that one yet.')).toBeVisible();
  await touch.drag([cards.last(), page.locator('[data-pile=open]')]);
  await button(page, 'Best').tap();
  await handsWay(page);
  expect(await hand()).toEqual(drawn);
  await expectStep(page, 2);
});

test('a wrong move on the board changes nothing, and the hand shows the step again', async ({
  page,
  touch,
}) => {
  await open(page, 'rummy');
  const way = await handsWay(page);
  const tile = await square(page, 'a4').getAttribute('aria-label');
  await touch.tap(arrow(page, 'R4'));
  await expect(announcer(page)).toContainText('Not that one yet. Choose f8, g8 and h8');
  await touch.drag(['e6', 'f6', 'f7'].map((name) => square(page, name)));
  expect(await handsWay(page)).toEqual(way);
  await expect(square(page, 'a4')).toHaveAccessibleName(tile!);
  await expectScore(page, 0);

  await touch.drag(way.toReversed());
  await hurryOn(page, 1);
  await expectStep(page, 2);
  // Banked with the slip still in it, the trace is refused and drawn again.
  await touch.tap(page.locator('button.scoring'));
  await expect(announcer(page)).toHaveText('Not a run or a set.');
  await expect(square(page, 'g7')).toHaveAttribute('aria-pressed', 'true');
  await touch.tap(square(page, 'g7'));
  await copyHand(page, touch);
  await expectScore(page, 57);
});

test('under reduced motion the hand is still and its way is marked', async ({ page }) => {
  await open(page, 'rummy');
  await expect(page.locator('.pointer .way')).toHaveCSS('visibility', 'visible');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a tutorial is fetched only when asked for, and can be skipped', async ({ page, server }) => {
  const dealsFetched = () =>
    server.requests
      .filter((file) => file.endsWith('.js'))
      .flatMap((file) => readFileSync(join(dist, file), 'utf8').match(/learn-\d+/g) ?? []);
  await page.goto('#/rummy');
  await expectScore(page, 0);
  expect(dealsFetched()).toEqual([]);
  await open(page, 'maze');
  expect(dealsFetched()).toEqual(['learn-577']);
  await button(page, 'Skip to today’s game').tap();
  await expect(page).toHaveURL(/#\/maze$/);
  await expect(page.locator('.pointer')).toHaveCount(0);
});

test('an unknown tutorial is no page', async ({ page }) => {
  await page.goto('#/learn/chess');
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeVisible();
});
