import type { BrowserContextOptions, Page } from '@playwright/test';
import { dayNumber, dayOfNumber } from '../../src/daily/calendar.ts';
import type { Mode } from '../../src/engine/board/types.ts';
import { GAME_NAMES } from '../../src/games/types.ts';
import { MANIFEST } from '../../src/pwa/manifest.ts';
import { wellPlayed } from '../../tests/games/well-played.ts';
import { playedWith } from '../../tests/store/played.ts';
import { button, playByTouch, recordOf, square } from '../support/board.ts';
import { phone } from '../support/browser.ts';
import { buildAndLaunch } from '../support/launch.ts';
import { putRecords } from '../support/records.ts';
import { startServer } from '../support/server.ts';
import { type Touch, touchscreen } from '../support/touch.ts';

// Plays the real game and photographs it, for the README and the manifest: `npm run screenshots`.

const DAY = '2026-03-14';
const ROCKS_DAY = '2026-03-11';
const RUMMY_LINE = ['b9-c9-c8-d8-d9-d10', 'R11'];
const GOLDEN_RUN = 'g3-g4-g5-h5-h6';

interface Scene {
  readonly route: string;
  readonly day?: string;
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

/** A real game, whose medal the app has still to work out. */
const awaitingMedal = (mode: Mode, id: string) => ({
  ...playedWith(mode, id, wellPlayed(mode, id).moves).records,
  [`owed/${mode}/${id}`]: { mode, id },
});

/** A week of Mini and Maze, and today's Rummy. */
function week() {
  const days = Array.from({ length: 7 }, (_, back) => dayOfNumber(dayNumber(DAY) - back));
  const games = days.flatMap((day) => [awaitingMedal('mini', day), awaitingMedal('maze', day)]);
  return Object.assign({}, ...games, awaitingMedal('rummy', DAY));
}

const SCENES: Record<string, Scene> = {
  home: { route: '#/', records: week() },
  mini: { route: '#/mini' },
  twist: {
    route: '#/twist',
    day: ROCKS_DAY,
    play: (page, touch) =>
      playByTouch(
        page,
        touch,
        recordOf('twist', ROCKS_DAY),
        wellPlayed('twist', ROCKS_DAY).moves.slice(0, 9),
      ),
  },
  rummy: { route: '#/rummy', play: traceGoldenRun },
  maze: {
    route: '#/maze',
    play: (page, touch) =>
      playByTouch(page, touch, recordOf('maze', DAY), ['d8-c8-c9', 'R11', 'a11-b11-b12']),
  },
  table: {
    route: '#/table',
    day: '2026-03-12',
    async play(page, touch) {
      await touch.tap(page.locator('[data-pile=closed]'));
      await page.locator('[data-phase=discard]').waitFor();
      await touch.tap(button(page, 'Best'));
    },
  },
  desktop: {
    route: '#/rummy',
    device: { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1, colorScheme: 'light' },
    play: traceGoldenRun,
  },
};

const browser = await buildAndLaunch();
const server = await startServer();

async function photograph(name: string, { route, day = DAY, device, records, play }: Scene) {
  const page = await browser.newPage({
    ...phone,
    viewport: { width: 390, height: 844 },
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...device,
  });
  await page.clock.setFixedTime(`${day}T09:00:00Z`);
  await page.goto(`${server.url}icon.svg`);
  await putRecords(page, { settings: { tutorialsOffered: GAME_NAMES, tableRules: 'classic' }, ...records });
  await page.goto(server.url + route);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await play?.(page, await touchscreen(page));
  // Medal targets come from a search in the background.
  await page.waitForTimeout(6000);

  const listed = MANIFEST.screenshots?.find(({ src }) => src.endsWith(`/${name}.jpg`));
  if (listed) await page.screenshot({ path: `public/${listed.src}`, quality: 70 });
  await page.screenshot({ path: `docs/screenshots/${name}.webp`, quality: 80 });
  console.log(name);
  await page.close();
}

try {
  for (const [name, scene] of Object.entries(SCENES)) await photograph(name, scene);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
