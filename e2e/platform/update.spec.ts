import type { Page } from '@playwright/test';
import { button, expectPosition, playByTouch, recordOf } from '../support/board.ts';
import { expect, offlineReady, test } from '../support/fixtures.ts';
import { comeBack, setClock, TODAY } from '../support/habit.ts';
import { makeBrokenRelease, makeRelease, releaseOn } from '../support/release.ts';
import { type Touch, touchscreen } from '../support/touch.ts';

test.use({ serviceWorkers: 'allow' });

const GAME = '#/rummy/update';

const offerOn = (page: Page) => button(page, 'Update');

/** Comes back to the app, and answers how the download of the new build ended. */
function returnToApp(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    document.dispatchEvent(new Event('visibilitychange'));
    await found;
    const worker = registration.installing!;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

async function acceptUpdate(page: Page) {
  await page.goto('#/');
  await Promise.all([page.waitForEvent('load'), offerOn(page).tap()]);
}

async function beginGame(page: Page, touch: Touch) {
  await page.goto(GAME);
  const record = await playByTouch(page, touch, recordOf('rummy', 'update'), ['R3']);
  await offlineReady(page);
  return record;
}

test('an update waits for the player, even past a reload, and keeps the game in progress', async ({
  page,
  server,
  touch,
}, info) => {
  const begun = await beginGame(page, touch);
  server.publish(makeRelease(info.outputPath('next'), 'next'));
  expect(await returnToApp(page)).toBe('installed');
  const record = await playByTouch(page, touch, begun, ['Dc']);
  expect(await releaseOn(page)).toBe('assets');
  await page.reload();
  expect(await releaseOn(page)).toBe('assets');

  // The new build is whole on the device before it is offered.
  await server.stop();
  await acceptUpdate(page);
  expect(await releaseOn(page)).toBe('next');
  await page.goto(GAME);
  await playByTouch(page, touch, record, ['L5']);
});

test('an update after midnight keeps the day’s game in hand, in every tab', async ({
  page,
  server,
  touch,
}, info) => {
  await setClock(page, `${TODAY}T23:58Z`);
  await page.goto('#/rummy');
  const record = await playByTouch(page, touch, recordOf('rummy', TODAY), ['R3']);
  await offlineReady(page);
  const other = await page.context().newPage();
  await other.goto('#/rummy');
  await expectPosition(other, record);
  server.publish(makeRelease(info.outputPath('next'), 'next'));
  await returnToApp(page);
  await expect(offerOn(page)).toBeVisible();

  await setClock(page, '2026-12-26T00:02Z');
  await Promise.all([page.waitForEvent('load'), offerOn(page).tap()]);
  await expect(async () => {
    await comeBack(other);
    expect(await releaseOn(other)).toBe('next');
  }).toPass();
  for (const tab of [page, other]) await expectPosition(tab, record);
});

test('a failed update leaves the old build working, and the next one arrives', async ({
  page,
  server,
  touch,
  allowedErrors,
}, info) => {
  allowedErrors.push(/bad-precaching-response/);
  const begun = await beginGame(page, touch);
  server.publish(makeBrokenRelease(info.outputPath('broken'), 'broken'));
  expect(await returnToApp(page)).toBe('redundant');

  const reopened = await page.context().newPage();
  await reopened.goto(GAME);
  expect(await releaseOn(reopened)).toBe('assets');
  await playByTouch(reopened, await touchscreen(reopened), begun, ['Dc']);
  await reopened.close();

  server.publish(makeRelease(info.outputPath('mended'), 'mended'));
  await page.goto('#/');
  await expect(offerOn(page)).toBeHidden();
  expect(await returnToApp(page)).toBe('installed');
  await acceptUpdate(page);
  expect(await releaseOn(page)).toBe('mended');
});

test('a tab in play outlasts another tab’s update, and follows at its next screen', async ({
  page,
  server,
  touch,
  allowedErrors,
}, info) => {
  // The old build starts to load its next screen, which is gone, before the reload overtakes it.
  allowedErrors.push(/\/assets\//);
  const begun = await beginGame(page, touch);
  const other = await page.context().newPage();
  await other.goto('#/');
  server.publish(makeRelease(info.outputPath('next'), 'next'));
  await returnToApp(page);
  await acceptUpdate(other);
  expect(await releaseOn(other)).toBe('next');

  const record = await playByTouch(page, touch, begun, ['Dc']);
  expect(await releaseOn(page)).toBe('assets');

  await Promise.all([page.waitForEvent('load'), page.evaluate(() => location.assign('#/'))]);
  expect(await releaseOn(page)).toBe('next');
  await page.goto(GAME);
  await expectPosition(page, record);
});
