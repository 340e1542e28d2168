import { ASHA, routeFrom } from '../../tests/games/links.ts';
import { played } from '../../tests/store/played.ts';
import { POOL_WITH_OFFER } from '../../tests/ui/table/pool.ts';
import { expect, test } from '../support/fixtures.ts';
import { openWith, setClock, TODAY } from '../support/habit.ts';
import { button, card, confirm, pile, prompt, QUICK_DAY, sitDown } from '../support/table.ts';
import { isolated, openMatch, people } from './matches.ts';

test('after an invalid declaration and a valid one, headline and trophy agree, and say why', async ({
  page,
}) => {
  await sitDown(page, QUICK_DAY);
  await pile(page, 'open').tap();
  await expect(prompt(page)).toHaveText('Discard a card.');
  await card(page, 'KS').tap();
  await button(page, 'Declare').tap();
  await button(page, 'Submit').tap();
  await button(page, 'Declare anyway').tap();
  await page.locator('[data-pile=closed][data-inviting=true]').tap();
  await expect(prompt(page)).toHaveText('You can declare!');
  await button(page, 'Declare').tap();
  await button(page, 'Submit').tap();
  await confirm(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mira wins the match');
  await expect(page.locator('.winner h2')).toHaveText('Mira Cards counted');
  await expect(page.getByText('The lowest total wins.')).toBeVisible();
  await expect(page.locator('.shown').last()).toContainText('ended the deal, but the 80 points stand.');
});

test('the widest name leaves every score on the screen', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openMatch(page, { ...people('W'.repeat(16), 'M'.repeat(16)), moves: ['x'] });
  await expect(page.locator('.shown')).toHaveCount(2);
  for (const fontSize of ['100%', '200%']) {
    await page.addStyleTag({ content: `html { font-size: ${fontSize} }` });
    const rightEdges = await page
      .locator('.shown header b, .cut-card')
      .evaluateAll((scores) => scores.map((score) => score.getBoundingClientRect().right));
    expect(Math.max(...rightEdges)).toBeLessThan(320);
  }
});

test('a friend’s replay never says "you"', async ({ page }) => {
  const { record, records } = played('table', TODAY);
  await openWith(page, routeFrom(ASHA, record), records);
  await button(page, 'Watch the replay').tap();
  await button(page, 'Next move').tap();
  await expect(page.locator('.last-move')).toContainText('Asha');
  await expect(page.getByRole('dialog')).not.toContainText(/\byou/i);
});

test('a late day says so in the top bar, upright or on its side, and on its result', async ({ page }) => {
  await setClock(page);
  await page.goto(`#/table/${QUICK_DAY}`);
  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toContainText('No. 12 · Late');
  await page.setViewportSize({ width: 568, height: 320 });
  await expect(heading).toHaveCSS('clip-path', 'none');
  await button(page, 'Drop').tap();
  await confirm(page);
  await expect(page.locator('.table-result .notes')).toHaveText('No. 12 · Late Classic');
});

test('whoever has just gone out of a pool can rejoin, and is dealt in', async ({ page }) => {
  await openMatch(page, POOL_WITH_OFFER);
  await page.getByRole('button', { name: 'Rejoin' }).tap();
  await expect(page.locator('.rejoin-offer')).toHaveText(`${isolated('Asha')} is back in, on 41 points.`);
  await button(page, 'Next deal').tap();
  await expect(page.locator('.cover')).toContainText(`Pass to ${isolated('Asha')}.`);
});

test('after a tie-break, either deal of the day can be replayed', async ({ page }) => {
  const tiedDay = '2026-02-13';
  await openWith(page, `#/table/${tiedDay}`, played('table', tiedDay).records);
  for (const [deal, moves] of [
    ['Deal 1', 12],
    ['Deal 2', 18],
  ] as const) {
    await button(page, 'Replay').tap();
    await button(page, deal).tap();
    await expect(page.getByRole('slider')).toHaveAttribute('max', String(2 * moves));
    await button(page, 'Close').tap();
  }
});
