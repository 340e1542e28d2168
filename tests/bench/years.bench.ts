import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { chromiumOptions, phone } from '../../e2e/support/browser.ts';
import { downloadFrom, importBackup } from '../../e2e/support/habit.ts';
import { buildAndLaunch } from '../../e2e/support/launch.ts';
import { putRecords } from '../../e2e/support/records.ts';
import { startServer } from '../../e2e/support/server.ts';
import { GAME_NAMES, type GameName } from '../../src/games/types.ts';
import { played } from '../store/played.ts';
import { firstDays, percentile, report } from './measure.ts';

const DAYS = firstDays(3652);
const ROUNDS = 15;

/** Moves the date to the last of the days, and notes when each screen is first painted. Timers stay real. */
const PROBE = `
  const ahead = Date.parse('${DAYS.at(-1)}T12:00Z') - Date.now();
  Date = class extends Date { constructor(...given) { super(...(given.length ? given : [Date.now() + ahead])); } };
  window.painted = (selector) => new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(selector)) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true }));
  window.homePainted = painted('.game-cards, .day-card');`;

/** The best melds are the last part of the statistics to arrive. */
const OPEN_STATISTICS = `(async (start) => {
  location.hash = '#/stats';
  return await painted('.best-meld') - start;
})(performance.now())`;

/** Milliseconds from the start of a fresh page load to the home screen's first whole frame. */
async function openHome(page: Page) {
  await page.goto('about:blank');
  await page.goto('#/');
  return page.evaluate<number>('homePainted');
}

/** With its award, as a player's result has. One without would be judged again, in the background. */
function awardedRecords(game: GameName, day: string) {
  const { records, result } = played(game, day, 50);
  const award = { medal: 'silver', ...(game === 'table' && { accuracy: 80 }) };
  return { ...records, [`result/${game}/${day}`]: { ...result, ...award } };
}

/** A whole game of each kind, copied to every day. Only an import would replay them. */
async function fillTenYears(page: Page) {
  const [firstDay = ''] = DAYS;
  const model = JSON.stringify(
    Object.assign({}, ...GAME_NAMES.map((game) => awardedRecords(game, firstDay))),
  );
  for (let start = 0; start < DAYS.length; start += 400) {
    const days = DAYS.slice(start, start + 400).map((day) => JSON.parse(model.replaceAll(firstDay, day)));
    await putRecords(page, Object.assign({}, ...days));
  }
}

async function timeOpening(empty: Page, full: Page) {
  const times = {
    empty: [] as number[],
    full: [] as number[],
    changed: [] as number[],
    stats: [] as number[],
  };
  const newest = `result/rummy/${DAYS.at(-1)}`;
  // By turns, so that a busy spell falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    times.empty.push(await openHome(empty));
    times.full.push(await openHome(full));
    times.stats.push(await full.evaluate<number>(OPEN_STATISTICS));
    await putRecords(full, { [`unindexed/${newest}`]: newest });
    times.changed.push(await openHome(full));
  }
  const median = (name: keyof typeof times) => percentile(times[name], 0.5);
  report('Home screen with no results', median('empty'), 'ms');
  report('Added by ten years', median('full') - median('empty'), 'ms', { atMost: 50 });
  report('Added by ten years, straight after a game', median('changed') - median('empty'), 'ms', {
    atMost: 50,
  });
  report('Statistics, opened from the home screen', median('stats'), 'ms', { atMost: 200 });
}

async function timeBackups(empty: Page, full: Page) {
  await full.goto('#/backup');
  const { text } = await downloadFrom(full, 'Export a backup');
  report('Backup of ten years', Buffer.byteLength(text) / 1e6, 'MB', { atMost: 50 });

  const month = DAYS.slice(0, 30).flatMap((day) => GAME_NAMES.map((game) => played(game, day, 50).records));
  await empty.goto('#/backup');
  await putRecords(empty, Object.assign({}, ...month));
  const backup = await downloadFrom(empty, 'Export a backup');
  const started = performance.now();
  await importBackup(empty, backup.text);
  await empty.getByText('Imported.').waitFor();
  report('Import, for each day of five games', (performance.now() - started) / 30, 'ms');
}

/** What ten years of all five games cost. The profiles are on disk, as a player's is. */
export async function run(): Promise<void> {
  await (await buildAndLaunch()).close();
  const server = await startServer();
  const folder = await mkdtemp(join(tmpdir(), 'shiftrummy-'));
  const options = { ...chromiumOptions(), ...phone, baseURL: server.url, serviceWorkers: 'block' } as const;
  const contexts = await Promise.all(
    ['empty', 'full'].map((name) => chromium.launchPersistentContext(join(folder, name), options)),
  );
  try {
    for (const context of contexts) await context.addInitScript(PROBE);
    const [empty, full] = contexts.map((context) => context.pages()[0]) as [Page, Page];
    await full.goto('#/backup');
    await fillTenYears(full);
    report('Home screen while its index is made again', await openHome(full), 'ms');
    await timeOpening(empty, full);
    await timeBackups(empty, full);
  } finally {
    await Promise.all([...contexts.map((context) => context.close()), server.stop()]);
    await rm(folder, { recursive: true });
  }
}
