import type { Page } from '@playwright/test';
import { type FoundLink, readLink } from '../../src/games/link/read.ts';
import { ASHA, firstVersionRoute, routeFrom } from '../../tests/games/links.ts';
import { freshBoard, played } from '../../tests/store/played.ts';
import { button, playByTouch, recordOf } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { finishRummy, link, openWith, setClock, TODAY } from '../support/habit.ts';
import { getRecords } from '../support/records.ts';

test.beforeEach(({ page }) => setClock(page));

const friend = played('rummy', TODAY);
const score = friend.summary.score.toLocaleString('en');

async function paste(page: Page, text: string) {
  await page.getByRole('textbox').fill(text);
  await button(page, 'Open').tap();
}

test('Share uses the sheet within the tap, or else the clipboard, or else shows the text', async ({
  page,
  server,
}) => {
  const key = `daily/rummy/${TODAY}`;
  await openWith(page, '#/rummy', friend.records, {
    [key]: { ...(friend.records[key] as object), hints: 2 },
  });
  const copied: string[] = [];
  await page.exposeFunction('copied', (text: string) => copied.push(text));
  await page.evaluate('navigator.share = ({ text }) => copied(event?.type === "click" && text); 0');
  await button(page, 'Share').tap();
  await expect.poll(() => copied).toHaveLength(1);
  expect(copied[0]!.split('\n')).toEqual([
    'ShiftRummy · Rummy · No. 359',
    expect.stringContaining(`${score} points · 💡2`),
    expect.stringMatching(/^[🟩🟦]+$/u),
    expect.stringContaining(`${server.url}#/s/2/`),
  ]);

  expect(readLink(copied[0]!)).toMatchObject({ practice: false, games: [{ ...friend.record, hints: 2 }] });

  await page.evaluate('navigator.share = undefined; navigator.clipboard.writeText = copied; 0');
  await button(page, 'Share').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  const { route } = readLink(copied[0]!) as FoundLink;
  expect(copied[1]).toContain(route);

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }) && 0);
  await button(page, 'Copied').tap();
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.getByRole('textbox').inputValue()).toContain(route);
});

test('a pasted link is played against the score of its moves, whatever its message claims', async ({
  page,
  touch,
}) => {
  await page.goto('#/');
  await link(page, 'Open a link').tap();
  await paste(page, `999,999 points!\n(https://example.org/${routeFrom(ASHA, friend.record)}).`);
  await expect(page.getByText(`${score} points`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play this deal').tap();
  await finishRummy(page, touch, TODAY);
  await expect(page.getByText(`Your friend’s ${score} stands.`)).toBeVisible();
});

test('a link that is cut off, altered or impossible says so, and stores nothing', async ({ page }) => {
  const route = routeFrom(ASHA, friend.record);
  await page.goto(route.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expectAccessible(page);
  await paste(page, route.replace('-', '-1'));
  await expect(page.getByRole('alert')).toContainText('altered');
  await paste(page, 'hello');
  await expect(page.getByRole('alert')).toContainText('no shared game');
  await paste(page, routeFrom(ASHA, { ...friend.record, moves: ['a2-b2-a2', 'end'] }));
  await expect(page.getByRole('alert')).toContainText('altered');
  expect(await getRecords(page)).toEqual({});
  await page.goto(`${route}).`);
  await expect(page.getByText(`${score} points`)).toBeVisible();
});

test('a link from a time zone already in tomorrow opens as practice', async ({ page }) => {
  await page.goto(routeFrom(ASHA, played('rummy', '2026-12-26').record));
  await button(page, 'Play this deal').tap();
  await expect(page).toHaveTitle(/Rummy · Practice/);
});

for (const game of ['rummy', 'table'] as const) {
  test(`a ${game} link is watched move by move, after a warning if it would spoil the day`, async ({
    page,
  }) => {
    const { record, records } = played(game, TODAY);
    await page.goto(firstVersionRoute(record));
    await button(page, 'Watch the replay').tap();
    await page.getByRole('dialog', { name: 'This will spoil the deal' }).getByText('Watch the replay').tap();
    await button(page, 'Next move').tap();
    await expect(page.getByRole('slider')).toHaveValue('1');
    expect(Object.keys(await getRecords(page)).filter((key) => !key.startsWith('cache/'))).toEqual([]);
    await page.goBack();
    await expect(button(page, 'Play this deal')).toBeVisible();

    await openWith(page, routeFrom(ASHA, record), records);
    await button(page, 'Watch the replay').tap();
    await expect(page.getByRole('slider')).toBeVisible();
    await button(page, /^(Back|Close)$/).tap();
    await expect(button(page, 'Play this deal')).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(/#\/backup$/);
  });
}

test('a Tight link is played under Tight, or else its score is not compared', async ({ page, touch }) => {
  const { record, summary } = played('rummy', TODAY, 1);
  await page.goto(routeFrom(ASHA, { ...record, tight: true }));
  await button(page, 'Play this deal').tap();
  await expect(button(page, 'Tight')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText(`To beat: ${summary.score.toLocaleString('en')}`)).toBeVisible();
  await button(page, 'Tight').tap();
  await expect(page.getByText('Not your friend’s rules')).toBeVisible();
  await finishRummy(page, touch, TODAY);
  await expect(page.getByText('the scores are not compared')).toBeVisible();
});

test('a second link to a deal leads to a new game, not to the result of the first', async ({
  page,
  touch,
}) => {
  for (const length of [1, 2]) {
    await page.goto(routeFrom(ASHA, played('rummy', 'lunch', length).record));
    await button(page, 'Play this deal').tap();
    await playByTouch(page, touch, recordOf('rummy', 'lunch'), ['end']);
    await expect(page.getByText('You did not play this deal out')).toBeVisible();
  }
});

test('a game too long for a link shares its deal, and says so', async ({ page }) => {
  const play = { ...freshBoard('maze', 'long', true), moves: [...Array(2000).fill('L3'), 'end'] };
  const summary = { game: 'maze', score: 0, shifts: 2000, gates: 0, won: false };
  await openWith(page, '#/maze/long', {
    'practice/maze/long': { version: 1, revision: 1, begun: TODAY, hints: 0, play, summary },
  });
  await expect(page.getByText('only its deal is shared')).toBeVisible();
  await page.evaluate('navigator.share = async ({ text }) => { window.shared = text }; 0');
  await button(page, 'Share').tap();
  expect(await page.evaluate('window.shared')).toMatch(/\/#\/maze\/long$/);
});
