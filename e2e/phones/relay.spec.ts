import { expect, test } from '../support/fixtures.ts';
import { invite } from '../support/phones.ts';
import { startServer } from '../support/server.ts';
import { button } from '../support/table.ts';

test('a static site needs a typed relay, and a guest is asked before connecting to it', async ({
  page,
  browser,
  server,
  allowedErrors,
}) => {
  const site = await startServer(undefined, { hasRelay: false });
  allowedErrors.push(new RegExp(site.url));
  const relay = new URL('relay', server.url);
  try {
    await page.goto(`${site.url}#/phones`);
    await expect(page.getByText('this site has none')).toBeVisible();
    await page.getByLabel('Address of an MQTT broker').fill(relay.href);
    await page.getByLabel('Your name').fill('Hari');
    await button(page, 'Open the table').click();
    await expect(page.getByText('This link works only on this computer')).toBeVisible();

    const guest = await browser.newPage();
    const sockets: string[] = [];
    guest.on('websocket', (socket) => sockets.push(socket.url()));
    await guest.goto(`${site.url}#/s`);
    const link = await page.getByRole('textbox', { name: 'Invitation' }).inputValue();
    await guest.getByLabel('Paste a link').fill(`Come and play: ${link}.`);
    await button(guest, 'Open').click();
    await expect(guest.getByText(`This table uses the relay at ${relay.host}`)).toBeVisible();
    await guest.getByLabel('Your name').fill('Asha');
    expect(sockets).toEqual([]);
    await button(guest, 'Connect and knock').click();
    await expect(button(page, 'Let in')).toBeVisible();
    expect(sockets).toEqual([relay.href.replace('http', 'ws')]);
    await guest.close();
  } finally {
    await site.stop();
  }
});

test('on localhost the invitation takes the computer’s network address', async ({ page, server }) => {
  // The tests' server listens on 127.0.0.1 alone, so this is the answer of one that was started with `--host`.
  const addresses = ['http://192.0.2.7:5713/', 'http://198.51.100.7:5713/'];
  const json = { relay: 'shiftrummy', addresses, whyNone: null };
  await page.route(`${server.url}relay`, (route) => route.fulfill({ json }));
  await page.goto('#/match');
  expect(await invite(page, 'Hari')).toContain(`${addresses[0]}#/join/`);
  await page.getByLabel('This computer’s address').selectOption(addresses[1]!);
  await expect(page.getByRole('textbox', { name: 'Invitation' })).toHaveValue(
    /^http:..198.51.100.7:5713.#.join/,
  );
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
});
