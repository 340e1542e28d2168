import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator, Page } from '@playwright/test';
import { phone } from '../../e2e/support/browser.ts';
import { buildAndLaunch } from '../../e2e/support/launch.ts';
import { invite, join, start } from '../../e2e/support/phones.ts';
import { startServer } from '../../e2e/support/server.ts';
import { button, pile } from '../../e2e/support/table.ts';
import { AWAY_MS } from '../../src/net/limits.ts';
import { percentile, report } from './measure.ts';

const ROUNDS = 10;
const ROUNDS_WITH_OUTAGES = 5;
/** For the last move's cards to land, and so that no two taps make a double tap. */
const BETWEEN_MOVES_MS = 600;
/** Each outage is longer by this, so that they end at different points between two tries to reconnect. */
const OUTAGE_STEP_MS = 110;

declare const moments: { lifted: number; shown: Promise<number> };

/** In the page: notes the next lift of a finger, and the frame that shows the next move, on the machine's clock. */
function watchNextMove() {
  const shown = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.timeOrigin + performance.now()));
    });
    observer.observe(document.querySelector('main')!, { attributeFilter: ['data-phase'] });
  });
  Object.assign(window, { moments: { lifted: 0, shown } });
  addEventListener(
    'pointerup',
    ({ timeStamp }) => {
      moments.lifted = performance.timeOrigin + timeStamp;
    },
    { once: true, capture: true },
  );
}

const shownOn = (page: Page) => page.evaluate(() => moments.shown);

/** From the tap on `control` until the last of `watchers` shows its move. */
async function timeMove(control: Locator, watchers: readonly Page[]) {
  const mover = control.page();
  await sleep(BETWEEN_MOVES_MS);
  for (const page of new Set([mover, ...watchers])) await page.evaluate(watchNextMove);
  const shown = Promise.all(watchers.map(shownOn));
  await control.tap();
  return Math.max(...(await shown)) - (await mover.evaluate(() => moments.lifted));
}

/** Draws and discards, and answers what `time` makes of each. */
async function playTurn(page: Page, time: (control: Locator) => Promise<number>) {
  const draw = await time(pile(page, 'closed'));
  await page.locator('.card.drawn').tap();
  return [draw, await time(button(page, 'Discard'))] as const;
}

/** One phone's way to the server, on a port of its own, which can be cut without the browser being told. */
async function openLine(site: string) {
  const url = new URL(site);
  const serverPort = Number(url.port);
  const sockets = new Set<Socket>();
  let isCut = false;
  const proxy = createServer({ noDelay: true }, (near) => {
    if (isCut) return near.destroy();
    const far = connect({ port: serverPort, host: '127.0.0.1', noDelay: true });
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    return near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  url.port = String((proxy.address() as AddressInfo).port);
  function setCut(cut: boolean) {
    isCut = cut;
    if (cut) for (const socket of sockets) socket.destroy();
  }
  function close() {
    setCut(true);
    proxy.close();
  }
  return { url: url.href, setCut, close };
}

type Line = Awaited<ReturnType<typeof openLine>>;

async function openPhone(browser: Browser) {
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  // tsx names functions through a helper, which a page lacks.
  await page.addInitScript('window.__name = (named) => named');
  return page;
}

async function onOnePhone(browser: Browser, site: string) {
  const page = await openPhone(browser);
  await page.goto(`${site}#/match`);
  await page.getByText('More').click();
  await page.getByLabel('Who plays seat 2').selectOption('');
  await button(page, 'Add a seat').click();
  await button(page, 'Play').click();
  const moves: number[] = [];
  for (let turn = 0; turn < 2 * ROUNDS; turn++) {
    await sleep(BETWEEN_MOVES_MS);
    await button(page, 'Show my cards').tap();
    moves.push(...(await playTurn(page, (control) => timeMove(control, [page]))));
  }
  await page.close();
  return moves;
}

/** The host moves while `line` is cut. Answers how long after its return `guest` shows that move. */
async function timeReturn(control: Locator, guest: Page, line: Line, outageMs: number) {
  await sleep(BETWEEN_MOVES_MS);
  line.setCut(true);
  await guest.evaluate(watchNextMove);
  await control.tap();
  await sleep(outageMs);
  const returned = Date.now();
  line.setCut(false);
  return (await shownOn(guest)) - returned;
}

async function acrossPhones(browser: Browser, hostLine: Line, guestLine: Line) {
  const [host, asha, ravi] = [await openPhone(browser), await openPhone(browser), await openPhone(browser)];
  await host.goto(`${hostLine.url}#/match`);
  const link = guestLine.url + new URL(await invite(host, 'Hari')).hash;
  await join(host, asha, link, 'Asha');
  await join(host, ravi, link, 'Ravi');
  await start(host);
  await Promise.all([host, asha, ravi].map((page) => pile(page, 'closed').waitFor()));

  const timeOnOthers = (control: Locator) =>
    timeMove(
      control,
      [host, asha, ravi].filter((page) => page !== control.page()),
    );
  const moves: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await playTurn(host, timeOnOthers);
    for (const guest of [asha, ravi]) moves.push(...(await playTurn(guest, timeOnOthers)));
  }

  const returns: (readonly [guest: number, host: number])[] = [];
  for (let round = 0; round < ROUNDS_WITH_OUTAGES; round++) {
    const lines = [guestLine, hostLine];
    const outageMs = AWAY_MS + round * OUTAGE_STEP_MS;
    returns.push(await playTurn(host, (control) => timeReturn(control, asha, lines.shift()!, outageMs)));
    for (const guest of [asha, ravi]) await playTurn(guest, timeOnOthers);
  }
  return { moves, returns };
}

export async function run() {
  const browser = await buildAndLaunch();
  const server = await startServer();
  const [hostLine, guestLine] = [await openLine(server.url), await openLine(server.url)];
  try {
    const alone = await onOnePhone(browser, server.url);
    const { moves, returns } = await acrossPhones(browser, hostLine, guestLine);
    report('one phone: tap to its showing, median', percentile(alone, 0.5), 'ms');
    report('one phone: 95th percentile', percentile(alone, 0.95), 'ms');
    report('a guest’s tap to both other phones, median', percentile(moves, 0.5), 'ms');
    report('a guest’s tap: 95th percentile', percentile(moves, 0.95), 'ms');
    report('more than on one phone, median', percentile(moves, 0.5) - percentile(alone, 0.5), 'ms', {
      atMost: 100,
    });
    const target = { atMost: 2000 };
    report(
      'back after a guest’s outage, slowest',
      Math.max(...returns.map(([guest]) => guest)),
      'ms',
      target,
    );
    report(
      'back after the host’s outage, slowest',
      Math.max(...returns.map(([, host]) => host)),
      'ms',
      target,
    );
  } finally {
    await browser.close();
    hostLine.close();
    guestLine.close();
    await server.stop();
  }
}
