import { execFileSync } from 'node:child_process';
import { join as joinPath } from 'node:path';
import { type Browser, expect } from '@playwright/test';
import { invite, start } from '../../support/phones.ts';
import { startServer } from '../../support/server.ts';
import { button, confirm, playTurn } from '../../support/table.ts';
import { paceTaps } from '../../support/tap-pace.ts';
import { startMosquitto, startOwnServer } from './recipes.ts';
import { test } from './sandbox.ts';

// The certificates are self-signed.
test.use({ ignoreHTTPSErrors: true });

/** Two phones play a deal at the site. Answers the addresses of the sockets that they opened. */
async function playDeal(browser: Browser, site: string, knockButton: string): Promise<string[]> {
  const [host, guest] = [await browser.newPage(), await browser.newPage()];
  const sockets = new Set<string>();
  for (const page of [host, guest]) {
    await paceTaps(page);
    page.on('websocket', (socket) => sockets.add(socket.url()));
  }

  await host.goto(`${site}#/match`);
  await guest.goto(await invite(host, 'Hari'));
  await guest.getByLabel('Your name').fill('Asha');
  await guest.getByRole('button', { name: knockButton, exact: true }).click();
  await button(host, 'Let in').click();
  await start(host);
  await playTurn(host, 'closed');
  await playTurn(guest, 'closed');
  await button(host, 'Drop').tap();
  await confirm(host);
  await expect(guest.locator('h1')).toHaveText('You win the deal!');

  await Promise.all([host.close(), guest.close()]);
  return [...sockets];
}

test("a deal is played on a server of one's own, behind nginx and HTTPS", async ({ browser, sandbox }) => {
  const site = await startOwnServer(sandbox);
  expect(await playDeal(browser, site, 'Knock')).toEqual([`${site.replace('https', 'wss')}relay`]);
});

test('a deal is played on a static site whose build names Mosquitto', async ({ browser, sandbox }) => {
  const { address } = await startMosquitto(sandbox, 'wss');
  const folder = joinPath(sandbox.folder, 'site');
  const env = { ...process.env, VITE_RELAY: address };
  execFileSync('npm', ['run', '--silent', 'build', '--', '--logLevel', 'warn', '--outDir', folder], { env });
  const site = await startServer(folder, { hasRelay: false });
  try {
    expect(await playDeal(browser, site.url, 'Connect and knock')).toEqual([address]);
  } finally {
    await site.stop();
  }
});
