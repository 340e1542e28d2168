import { parseArgs } from 'node:util';
import type { Browser, Page } from '@playwright/test';
import { arrow, button } from '../../e2e/support/board.ts';
import { phone } from '../../e2e/support/browser.ts';
import { buildAndLaunch } from '../../e2e/support/launch.ts';
import { startServer } from '../../e2e/support/server.ts';
import { centreOf, type Point, touchscreen } from '../../e2e/support/touch.ts';
import { endOf, pendingTimers, record, type TraceEvent, tasksBetween } from '../../e2e/support/trace.ts';
import { percentile, report } from './measure.ts';

const MOVES = 40;
const REPEATS_OF_LAST_MOVE = 10;
const FINGER_DOWN_MS = 70;
const BETWEEN_TAPS_MS = 300;
const SETTLING_MS = 4000;
const REST_MS = 5000;
const MOST_TIMES_BARE = 2;

const shiftAt = (move: number) =>
  move % 2 ? `D${'abcdefghij'[(move * 3) % 7]}` : `R${1 + ((move * 5) % 11)}`;

/** The least that any canvas game does for a tap: it changes a text and fills a canvas of the board's size. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <div role="grid"><button data-shift="R1" style="padding: 20px">0</button></div>
  <canvas width="660" height="960" style="width: 330px"></canvas>
  <script>
    document.querySelector('button').onclick = ({ target }) => {
      target.ariaLabel = ++target.textContent;
      requestAnimationFrame(() => document.querySelector('canvas').getContext('2d').fillRect(0, 0, 660, 960));
    };
  </script>`;

/** In the page: marks each lift of the finger from an arrow, and the frame that first shows its move. */
function markMoves() {
  let isAwaited = false;
  addEventListener('pointerup', ({ target, timeStamp }) => {
    isAwaited = (target as Element).matches('[data-shift]');
    if (isAwaited) performance.mark('lift', { startTime: timeStamp });
  });
  // The squares' names change in the same task that asks the canvas for its frame.
  new MutationObserver(() => {
    if (isAwaited) requestAnimationFrame(() => performance.mark('shown'));
    isAwaited = false;
    // Tells the benchmark, after the frame, that it may tap again.
    requestAnimationFrame(() => setTimeout(() => console.debug('moved')));
  }).observe(document.querySelector('[role=grid]')!, { subtree: true, attributeFilter: ['aria-label'] });
}

/** Opens the game, and answers where to tap. Looking later would add Playwright's own work to the page's. */
async function openGame(page: Page, url: string, mode: string) {
  if (mode === 'bare') {
    await page.setContent(BARE_PAGE);
    return Array(MOVES + REPEATS_OF_LAST_MOVE).fill(await centreOf(arrow(page, 'R1')));
  }
  await page.goto(`${url}#/${mode}/2026-03-14`);
  const arrows = await Promise.all(
    Array.from({ length: MOVES }, (_, move) => centreOf(arrow(page, shiftAt(move)))),
  );
  const takeBack = await centreOf(button(page, 'Take back'));
  const again = Array.from({ length: REPEATS_OF_LAST_MOVE }, () => [takeBack, arrows.at(-1)!]).flat();
  return [...arrows, ...again];
}

async function tapEach(page: Page, points: readonly Point[]) {
  const touch = await touchscreen(page);
  for (const point of points) {
    await touch.down(point);
    await page.waitForTimeout(FINGER_DOWN_MS);
    await Promise.all([page.waitForEvent('console', (message) => message.text() === 'moved'), touch.up()]);
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
}

/** Answers the median of the main thread's work. */
function reportMoves(mode: string, events: readonly TraceEvent[]): number {
  const named = (wanted: string) => events.filter(({ name }) => name === wanted);
  const [lifts, shown] = [named('lift'), named('shown')];
  if (shown.length !== MOVES + REPEATS_OF_LAST_MOVE || lifts.length !== shown.length) {
    throw new Error(`${lifts.length} taps gave ${shown.length} moves.`);
  }
  const moves = lifts.map((lift, move) => {
    const tasks = tasksBetween(events, lift, shown[move]!);
    const work = tasks.reduce((sum, { tdur = 0 }) => sum + tdur / 1000, 0);
    return { work, wall: (endOf(tasks.at(-1)!) - lift.ts) / 1000 };
  });
  const work = moves.map((move) => move.work);
  const lastWalls = moves.slice(MOVES - 1).map((move) => move.wall);
  report(`${mode}: main-thread work, tap to frame, median`, percentile(work, 0.5), 'ms');
  report(`${mode}: the same, 95th percentile`, percentile(work, 0.95), 'ms');
  report(
    `${mode}: wall time at move ${MOVES}, median of ${lastWalls.length}`,
    percentile(lastWalls, 0.5),
    'ms',
  );
  report(`${mode}: the same, slowest`, percentile(lastWalls, 1), 'ms');
  return percentile(work, 0.5);
}

function reportRest(mode: string, events: readonly TraceEvent[]) {
  const atRest = events.slice(events.findIndex(({ name }) => name === 'rest'));
  const count = (...names: string[]) => atRest.filter(({ name }) => names.includes(name)).length;
  const frames = count('FireAnimationFrame', 'Commit');
  report(`${mode}: frames in ${REST_MS / 1000} s at rest`, frames, '', { atMost: 0 });
  report(`${mode}: timers that fired or still wait`, count('TimerFire') + pendingTimers(events), '', {
    atMost: 0,
  });
}

async function measure(browser: Browser, url: string, mode: string, slowdown: number, traces?: string) {
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  const playAndRest = async () => {
    const points = await openGame(page, url, mode);
    await page.evaluate(markMoves);
    await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await tapEach(page, points);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await page.waitForTimeout(SETTLING_MS);
    await page.evaluate('performance.mark("rest")');
    await page.waitForTimeout(REST_MS);
  };
  const events = await record(page, playAndRest, traces && `${traces}/${mode}.json`);
  await page.close();
  const medianWork = reportMoves(mode, events);
  reportRest(mode, events);
  return medianWork;
}

/** Times differ from one machine and one run to the next, so the target is a ratio within a run. */
function reportRatios({ bare, ...games }: Record<string, number>) {
  if (bare === undefined) return;
  for (const [mode, work] of Object.entries(games)) {
    report(`${mode}: median work over the bare page's`, work / bare, '×', { atMost: MOST_TIMES_BARE });
  }
}

/** Options: `bare`, `rummy` or `maze` alone, `--slowdown N`, and `--traces FOLDER` to keep traces for DevTools. */
export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { slowdown: { type: 'string', default: '4' }, traces: { type: 'string' } },
  });
  const browser = await buildAndLaunch();
  const server = await startServer();
  console.log(`Chromium ${browser.version()}, 360×640 at 2×, main thread slowed ${values.slowdown}×`);
  const medianWork: Record<string, number> = {};
  try {
    for (const mode of positionals.length > 0 ? positionals : ['bare', 'rummy', 'maze']) {
      medianWork[mode] = await measure(browser, server.url, mode, Number(values.slowdown), values.traces);
    }
    reportRatios(medianWork);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
