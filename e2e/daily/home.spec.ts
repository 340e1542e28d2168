import { freshTablePlay } from '../../src/games/table-play.ts';
import { resultOn } from '../../tests/daily/results.ts';
import { freshBoard, played } from '../../tests/store/played.ts';
import { button } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { card, downloadFrom, link, openWith, setClock, TODAY } from '../support/habit.ts';

test.beforeEach(({ page }) => setClock(page));

const results = [
  resultOn('rummy', 357, { score: 1000 }),
  resultOn('rummy', 358, { score: 100_000 }),
  resultOn('rummy', 359, { score: 10_000, medal: 'gold' }),
  resultOn('table', 358),
];
const save = { version: 1, revision: 1, begun: '2026-12-20', hints: 0 };
const seats = ['W'.repeat(16), '\u202eBen'].map((name) => ({ name, level: null }));
const history = {
  'practice/rummy/lunch': { ...save, play: { ...freshBoard('rummy', 'lunch', true), moves: ['L3'] } },
  'practice/table/family': { ...save, play: { ...freshTablePlay('family'), seats } },
  ...Object.fromEntries(results.map((result) => [`result/${result.game}/${result.day}`, result])),
  [`unfinished/daily/maze/${TODAY}`]: { slot: { game: 'maze', id: TODAY, practice: false }, touched: 1 },
  'unfinished/practice/rummy/lunch': { slot: { game: 'rummy', id: 'lunch', practice: true }, touched: 2 },
};

test('the home screen shows the day, where each game stands, the streak and the next deal', async ({
  page,
}) => {
  await openWith(page, '#/', history);
  for (const text of ['No. 359', '3-day streak', 'Next deal in 12h 0m'])
    await expect(page.getByText(text)).toBeVisible();
  await expect(card(page, 'Rummy').getByRole('link', { name: '10,000 points Gold medal' })).toBeInViewport();
  await expect(card(page, 'Maze').getByText('Continue')).toBeInViewport();
  await expect(card(page, '13-card table').getByRole('link', { name: /Play$/ })).toBeInViewport();
  await expect(link(page, 'Rummy · Practice')).toHaveAttribute('href', '#/rummy/lunch');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  const practice = page.getByRole('dialog').getByRole('link', { name: 'Maze' });
  await button(page, 'Practice').tap();
  const first = await practice.getAttribute('href');
  await button(page, 'Close').tap();
  await button(page, 'Practice').tap();
  await expect(practice).not.toHaveAttribute('href', first!);
  await button(page, 'Twist').tap();
  await link(page, /^Rocks/).tap();
  await expect(page).toHaveURL(/#\/twist\/rocks-/);
});

test('games are listed with their date and standing or players, and removed only after a question', async ({
  page,
}) => {
  const { play, summary } = played('table', '2026-12-20');
  await openWith(page, '#/', history, {
    'practice/table/over': { ...save, play: { ...play, id: 'over' }, summary },
  });
  const rows = page.getByRole('listitem');
  await expect(rows).toContainText([/20 Dec 2026 · 1 move/, /No move yet.*2 players/, /points.*2 players/]);
  await expect(rows.locator('bdi')).toHaveText(seats.map(({ name }) => name));
  await expect(rows.last().getByRole('link')).toHaveAttribute('href', '#/table/over');

  const answer = (name: string) => page.getByRole('dialog').getByRole('button', { name }).tap();
  await rows.first().getByRole('button', { name: 'Remove' }).tap();
  await answer('Cancel');
  await rows.nth(1).getByRole('button', { name: 'Remove' }).tap();
  await answer('Remove');
  await expect(rows).toHaveText([/1 move/, /points/]);
});

test('Rummy is charted on a logarithmic scale, beside its best melds', async ({ page }) => {
  await openWith(page, '#/stats', history);
  await button(page, 'Rummy').tap();
  await expect(page.locator('dl').first()).toContainText('Best score100,000Typical score10,000');
  await expect(page.locator('polyline')).toHaveAttribute('points', /^\S+ 75.0 \S+ 25.0 \S+ 50.0$/);
  await expect(page.getByRole('link', { name: 'queen of spades gold times 3' })).toHaveCount(3);
  await expectAccessible(page);
});

test('nothing runs off a small screen with text at 200%', async ({ page }) => {
  await openWith(page, '#/', history);
  await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
  for (const [route, last] of [
    ['', 'Reminder'],
    ['stats', 'Best melds'],
    ['archive', '13-card table'],
    ['backup', 'Import a backup'],
    ['install', 'your games'],
    ['s', 'Paste a link'],
  ]) {
    await page.goto(`#/${route}`);
    await page.getByText(last!).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(360);
  }
});

test('the daily reminder is a calendar file', async ({ page, server }) => {
  await page.goto('#/reminder');
  await page.getByLabel('Remind me every day at').fill('07:15');
  const { name, text } = await downloadFrom(page, 'Add to calendar');
  expect(name).toBe('shiftrummy.ics');
  expect(text).toContain('DTSTART:20261225T071500');
  expect(text).toContain(`URL:${server.url}`);
  await expectAccessible(page);
});
