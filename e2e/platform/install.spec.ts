import { chromium } from '@playwright/test';
import type { ManifestOptions } from 'vite-plugin-pwa';
import { GAME_NAMES } from '../../src/games/types.ts';
import { button } from '../support/board.ts';
import { chromiumOptions, phone } from '../support/browser.ts';
import { expect, expectAccessible, offlineReady, test } from '../support/fixtures.ts';
import { link } from '../support/habit.ts';

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('Chromium finds nothing in the way of installing', async ({ server }) => {
    // An ordinary test context is incognito, where nothing installs. An empty path means a temporary profile.
    const context = await chromium.launchPersistentContext('', { ...chromiumOptions(), ...phone });
    try {
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      const obstacles = async () => (await session.send('Page.getInstallabilityErrors')).installabilityErrors;
      await page.goto(`${server.url}icon.svg`);
      expect(await obstacles(), 'the check can fail').not.toEqual([]);

      await page.goto(server.url);
      await offlineReady(page);
      expect(await obstacles()).toEqual([]);
      expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
    } finally {
      await context.close();
    }
  });
});

test('every picture in the manifest has the size it claims, and every shortcut opens', async ({ page }) => {
  await page.goto('');
  const linked = (relation: string) => page.locator(`link[rel="${relation}"]`).getAttribute('href');
  const manifest: ManifestOptions = await (await page.request.get((await linked('manifest'))!)).json();
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');

  const apple = { src: (await linked('apple-touch-icon'))!, sizes: '180x180' };
  for (const { src, sizes } of [apple, ...manifest.icons, ...manifest.screenshots]) {
    const measured = await page.evaluate(async (source) => {
      const picture = Object.assign(new Image(), { src: source });
      await picture.decode();
      return `${picture.naturalWidth}x${picture.naturalHeight}`;
    }, src);
    if (sizes !== 'any') expect(measured, src).toBe(sizes);
  }

  expect(manifest.shortcuts).toHaveLength(GAME_NAMES.length);
  for (const { url } of manifest.shortcuts) {
    await page.goto('about:blank');
    await page.goto(url);
    await expect(page.locator('canvas').first(), url).toBeVisible();
  }
});

test('on an iPhone the install help has pictured steps, and warns that saves can be lost', async ({
  page,
}) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.goto('#/');
  await link(page, 'Install').tap();
  await expect(page.getByRole('listitem').filter({ has: page.locator('svg, img') })).toHaveCount(3);
  await expect(page.getByText('the installed app starts empty')).toBeVisible();
  await expectAccessible(page);
});

test('where the browser offers to install, a button takes the offer', async ({ page }) => {
  await page.goto('#/');
  await expect(link(page, 'Install')).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').tap();
  await expect(link(page, 'Install')).toBeHidden();
});

test('over plain HTTP nothing promises offline play, and only an iPhone is warned of Safari', async ({
  page,
}) => {
  // The tests' own address counts as secure, so the page is left with what plain HTTP would give it.
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'serviceWorker');
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await page.goto('#/install');
  await expect(page.getByRole('main')).toContainText('At this address ShiftRummy needs a connection.');
  await expect(page.getByRole('main')).not.toContainText(/plays offline|iPhone/);
});
