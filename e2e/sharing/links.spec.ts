import type { Page } from '@playwright/test';
import { linkRoute } from '../../src/games/link.ts';
import { played } from '../../tests/store/played.ts';
import { button } from '../support/board.ts';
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
    server.url + linkRoute(friend.record),
  ]);

  await page.evaluate('navigator.share = undefined; navigator.clipboard.writeText = copied; 0');
  await button(page, 'Share').tap();
  await expect(button(page, 'Copied')).toBeVisible();
  expect(copied[1]).toContain(linkRoute(friend.record));

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }) && 0);
  await button(page, 'Copied').tap();
  await expect(page.getByRole('textbox')).toBeFocused();
  expect(await page.getByRole('textbox').inputValue()).toContain(linkRoute(friend.record));
});

test('a pasted link is played against the score of its moves, whatever its message claims', async ({
  page,
  touch,
}) => {
  await page.goto('#/');
  await link(page, 'Open a link').tap();
  await paste(page, `999,999 points!\n(https://example.org/${linkRoute(friend.record)}).`);
  await expect(page.getByText(`${score} points`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Play this deal').tap();
  await finishRummy(page, touch, TODAY);
  await expect(page.getByText(`Your friend’s ${score} stands.`)).toBeVisible();
});

test('a link that is cut off, altered or impossible says so, and stores nothing', async ({ page }) => {
  const route = linkRoute(friend.record);
  await page.goto(route.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expectAccessible(page);
  await paste(page, route.replace('.end', '.L1.end'));
  await expect(page.getByRole('alert')).toContainText('altered');
  await paste(page, 'hello');
  await expect(page.getByRole('alert')).toContainText('no shared game');
  await paste(page, linkRoute({ ...friend.record, moves: ['a2-j9-a2', 'end'] }));
  await expect(page.getByRole('alert')).toContainText('altered');
  expect(await getRecords(page)).toEqual({});
  await page.goto(`${route}).`);
  await expect(page.getByText(`${score} points`)).toBeVisible();
});

test('a link from a time zone already in tomorrow opens as practice', async ({ page }) => {
  await page.goto(linkRoute(played('rummy', '2026-12-26').record));
  await button(page, 'Play this deal').tap();
  await expect(page).toHaveTitle(/Rummy · Practice/);
});

for (const game of ['rummy', 'table'] as const) {
  test(`a ${game} link is watched move by move, after a warning if it would spoil the day`, async ({
    page,
  }) => {
    const { record, records } = played(game, TODAY);
    await page.goto(linkRoute(record));
    await button(page, 'Watch the replay').tap();
    await page.getByRole('dialog', { name: 'This will spoil the deal' }).getByText('Watch the replay').tap();
    await button(page, 'Next move').tap();
    await expect(page.getByRole('slider')).toHaveValue('1');
    expect(await getRecords(page)).toEqual({});

    await openWith(page, linkRoute(record), records);
    await button(page, 'Watch the replay').tap();
    await expect(page.getByRole('slider')).toBeVisible();
  });
}
