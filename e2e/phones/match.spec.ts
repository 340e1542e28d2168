import type { Page } from '@playwright/test';
import { test as base, expect, expectAccessible } from '../support/fixtures.ts';
import { homeNetworkOptions, invite, join, onHomeNetwork, start } from '../support/phones.ts';
import { button, confirm, expectHand, handOf, pile, playTurn, prompt } from '../support/table.ts';
import { paceTaps } from '../support/tap-pace.ts';

const test = base.extend<{ anotherPhone: () => Promise<Page> }>({
  server: ({ server }, use) => use({ ...server, url: onHomeNetwork(server.url) }),
  anotherPhone: async ({ browser }, use) => {
    const pages: Page[] = [];
    const errors: Error[] = [];
    await use(async () => {
      const page = await browser.newPage();
      await paceTaps(page);
      page.on('pageerror', (error) => errors.push(error));
      pages.push(page);
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
});

test.use({ launchOptions: homeNetworkOptions() });

/** Draws, regroups, and reloads before discarding. The same hand must come back. */
async function playTurnThroughReload(page: Page) {
  await expect(prompt(page)).toHaveText('Draw a card.');
  await pile(page, 'closed').tap();
  await expect(page.locator('[data-card]')).toHaveCount(14);
  const bySuit = await handOf(page);
  await button(page, 'Ranks').tap();
  await expect.poll(() => handOf(page)).not.toBe(bySuit);
  const byRank = await handOf(page);
  await page.reload();
  await expectHand(page, byRank);
  await page.locator('.card.drawn').tap();
  await button(page, 'Discard').tap();
}

async function drop(page: Page) {
  await expect(prompt(page)).toHaveText('Draw a card.');
  await button(page, 'Drop').tap();
  await confirm(page);
}

test('three phones play a match on plain HTTP, with a guest and the host reloading', async ({
  page: host,
  anotherPhone,
}) => {
  const [asha, ravi] = await Promise.all([anotherPhone(), anotherPhone()]);
  await host.goto('#/');
  await host.goto('#/match');
  const link = await invite(host, 'Hari');
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await join(host, asha, link, '<b>Asha</b>');
  await join(host, ravi, link, 'Ravi');
  await expectAccessible(host);
  await start(host);

  await playTurn(host, 'closed');
  await playTurnThroughReload(asha);
  await ravi.getByRole('link', { name: 'Home' }).tap();
  await ravi.getByRole('link', { name: 'A friend’s table Across phones · In play' }).tap();
  await drop(ravi);
  await playTurnThroughReload(host);
  await playTurn(asha, 'closed');
  await drop(host);

  await expect(asha.locator('h1')).toHaveText('You win the deal!');
  for (const page of [host, ravi]) await expect(page.locator('h1')).toContainText('<b>Asha</b>');
  for (const page of [host, asha, ravi]) {
    await expect(page.locator('.shown header b')).toHaveText(['0', '20', '40']);
  }
  // Each phone judges its own seat.
  await expect(ravi.locator('[data-medal]')).toContainText('A dropped deal earns none.');
  await expect(asha.locator('[data-medal]')).not.toContainText('A dropped deal earns none.');

  await button(asha, 'Replay').tap();
  await button(asha, 'Play from here').tap();
  await expect(asha.getByText('The others may have to wait')).toBeVisible();
  await host.goBack();
  await expect(host.getByRole('heading', { level: 1 })).toHaveText('ShiftRummy');
});
