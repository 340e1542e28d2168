import { mkdirSync, writeFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { MANIFEST } from '../../src/pwa/manifest.ts';
import { played } from '../../tests/store/played.ts';
import { button, playByTouch, recordOf, square } from '../support/board.ts';
import { phone } from '../support/browser.ts';
import { buildAndLaunch } from '../support/launch.ts';
import { putRecords } from '../support/records.ts';
import { startServer } from '../support/server.ts';
import { type Touch, touchscreen } from '../support/touch.ts';

// Plays the real game and photographs it, for the README and the manifest: `npm run screenshots`.

const DAY = '2026-03-14';
const RUMMY_LINE = ['b9-c9-c8-d8-d9-d10', 'R11'];
const GOLDEN_RUN = 'g3-g4-g5-h5-h6';

interface Scene {
  readonly route: string;
  readonly device?: BrowserContextOptions;
  /** What the database holds beforehand. */
  readonly records?: Record<string, unknown>;
  readonly play?: (page: Page, touch: Touch) => Promise<unknown>;
}

const playRummy = (page: Page, touch: Touch, moves: string[]) =>
  playByTouch(page, touch, recordOf('rummy', DAY), moves);

async function traceGoldenRun(page: Page, touch: Touch) {
  await playRummy(page, touch, RUMMY_LINE);
  await touch.drag(
    GOLDEN_RUN.split('-').map((name) => square(page, name)),
    { hold: true },
  );
}

/** Twelve days of real games, up to today's Rummy. */
const streak = () =>
  Array.from(
    { length: 12 },
    (_, day) => played('rummy', `2026-03-${String(day + 3).padStart(2, '0')}`, 24).records,
  );

const SCENES: Record<string, Scene> = {
  home: { route: '#/', records: Object.assign({}, ...streak()) },
  rummy: { route: '#/rummy', play: traceGoldenRun },
  maze: {
    route: '#/maze',
    play: (page, touch) =>
      playByTouch(page, touch, recordOf('maze', DAY), ['d8-c8-c9', 'R11', 'a11-b11-b12']),
  },
  table: {
    route: '#/table/2026-03-12',
    async play(page, touch) {
      await touch.tap(page.locator('[data-pile=closed]'));
      await page.locator('[data-phase=discard]').waitFor();
      await touch.tap(button(page, 'Best'));
    },
  },
  result: {
    route: '#/rummy',
    play: (page, touch) => playRummy(page, touch, [...RUMMY_LINE, GOLDEN_RUN, 'end']),
  },
  desktop: {
    route: '#/rummy',
    device: { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, colorScheme: 'light' },
    play: traceGoldenRun,
  },
};

const browser = await buildAndLaunch();
const server = await startServer();

async function photograph(name: string, { route, device, records, play }: Scene) {
  const page = await browser.newPage({
    ...phone,
    viewport: { width: 390, height: 760 },
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...device,
  });
  await page.clock.setFixedTime(`${DAY}T09:00:00Z`);
  await page.goto(`${server.url}icon.svg`);
  await putRecords(page, { settings: { tutorialsOffered: ['rummy', 'maze', 'table'] }, ...records });
  await page.goto(server.url + route);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await play?.(page, await touchscreen(page));
  // Medal targets come from a search in the background.
  await page.waitForTimeout(6000);

  const { width, height } = page.viewportSize()!;
  const clip = { x: 0, y: 0, width, height, scale: device?.deviceScaleFactor ?? phone.deviceScaleFactor };
  const listed = MANIFEST.screenshots?.find(({ src }) => src.endsWith(`/${name}.jpg`));
  if (listed) await page.screenshot({ path: `public/${listed.src}`, quality: 70 });
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80, clip });
  writeFileSync(`docs/screenshots/${name}.webp`, data, 'base64');
  console.log(name);
  await page.close();
}

try {
  mkdirSync('docs/screenshots', { recursive: true });
  for (const [name, scene] of Object.entries(SCENES)) await photograph(name, scene);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
