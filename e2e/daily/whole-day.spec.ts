import { GAME_NAMES, type GameName } from '../../src/games/types.ts';
import { resultOn } from '../../tests/daily/results.ts';
import { played } from '../../tests/store/played.ts';
import { button } from '../support/board.ts';
import { expect, expectAccessibleInBothThemes, test } from '../support/fixtures.ts';
import { card, link, openWith, setClock, TODAY } from '../support/habit.ts';

test.use({ viewport: { width: 390, height: 844 } });
test.beforeEach(({ page }) => setClock(page));

const NAMES = ['Mini', 'Rummy', 'Twist', 'Maze', '13-card table'];
const WHOLLY = { ratio: 1 };

const AWARDS: Record<GameName, object> = {
  mini: { medal: 'gold' },
  rummy: { medal: 'bronze' },
  twist: { medal: 'silver' },
  maze: { medal: 'silver', par: 2 },
  // Only real moves of the table go into a link.
  table: { medal: 'crown', accuracy: 100, club: true, moves: played('table', TODAY).result.moves },
};

const resultToday = (game: GameName) => ({ [`result/${game}/${TODAY}`]: resultOn(game, 359, AWARDS[game]) });

test('a first visit shows the way in and all five games, and the archive begins at day no. 1', async ({
  page,
}) => {
  await page.goto('#/');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Start here', ...NAMES]);
  await expect(card(page, '13-card table')).toBeInViewport(WHOLLY);
  await link(page, /^Start here/).tap();
  await expect(page).toHaveTitle(/Mini · 1 of 48/);

  await page.goto('#/archive/2026-01-01');
  await expect(button(page, 'Previous month')).toBeDisabled();
  await expect(card(page, 'Mini').getByRole('link')).toHaveAttribute('href', '#/mini/2026-01-01');
  await expect(card(page, 'Twist')).toContainText('Three melds');
});

test('a result offers the next game not yet played', async ({ page }) => {
  const finished = (['mini', 'rummy', 'table'] as const).map((game) => played(game, TODAY).records);
  await openWith(page, '#/mini', ...finished);
  await expect(link(page, /^Next today/)).toHaveAttribute('href', `#/twist/${TODAY}`);
  await page.goto('#/table');
  await link(page, /^Next today Twist · Rows only/).tap();
  await expect(page).toHaveTitle(/Twist/);
});

test('the last result leads to the day’s card, with every medal and tomorrow’s twist', async ({ page }) => {
  await openWith(page, '#/rummy', played('rummy', TODAY).records, ...GAME_NAMES.map(resultToday));
  await link(page, /See the day’s card/).tap();
  for (const name of [
    'Gold medal Mini 1 over par',
    'Bronze medal Rummy 900 points',
    'Silver medal Twist 900 points',
    'Silver medal Maze 2 over par',
    'Crown 13-card table Won · Club · 100%',
    /25 December, 5 games finished, Gold medal, Bronze medal, Silver medal, Silver medal, Crown/,
  ]) {
    await expect(link(page, name)).toBeInViewport(WHOLLY);
  }
  await expect(page.getByRole('heading', { name: 'Tomorrow’s twist Flushes only' })).toBeInViewport(WHOLLY);
  await expect(button(page, 'Share my day')).toBeVisible();
  await expectAccessibleInBothThemes(page);

  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, 'Share my day').tap();
  await expect(button(page, 'Save picture')).toBeInViewport(WHOLLY);
});
