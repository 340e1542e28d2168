import { ASHA, routeFrom } from '../../tests/games/links.ts';
import { wellPlayed } from '../../tests/games/well-played.ts';
import { played } from '../../tests/store/played.ts';
import { button } from '../support/board.ts';
import { expect, expectAccessibleInBothThemes, test } from '../support/fixtures.ts';
import { link, openWith, setClock, TODAY } from '../support/habit.ts';

test.use({ searches: 'run' });

test.beforeEach(({ page }) => setClock(page));

const mini = wellPlayed('mini', TODAY);
const maze = wellPlayed('maze', TODAY);

test('a friend’s day is filed as it opens, and each game counts once the player has played it', async ({
  page,
}) => {
  await openWith(page, routeFrom(ASHA, mini, maze), played('mini', TODAY).records);
  await expect(page.getByRole('heading', { name: 'Asha' })).toBeVisible();
  await expect(page.getByRole('status')).toHaveText('Games added to the league: 2.');
  await expect(link(page, /^Mini/)).toContainText('You · ');
  await expect(link(page, /^Maze/)).toContainText('Play');
  await link(page, 'See the league').tap();

  const leader = page.getByRole('listitem').first();
  await expect(leader).toContainText(/Asha.*4 points/);
  await expect(leader.getByRole('img', { name: 'Hidden' })).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await button(page, 'Maze').tap();
  await expect(page.getByRole('listitem').last()).toContainText(/Asha.*0 points/);

  await button(page, 'Asha').tap();
  await expect(link(page, /^Maze/)).toHaveText('MazePlay this deal to see the score.');
  await link(page, /^Mini At par/).tap();
  await expect(button(page, 'Watch the replay')).toBeVisible();
});

test('a pasted chat keeps two friends of one name apart, and they can be renamed and removed', async ({
  page,
}) => {
  const nickname = '<img src=x>';
  const chat = ['Sam1', 'Sam2'].map(
    (id) => `[9:41] (https://example.org/${routeFrom({ id, nickname }, mini)})!`,
  );
  await page.goto('#/league');
  await button(page, 'Add friends’ games').tap();
  await page.getByRole('textbox').fill(chat.join('\n'));
  await button(page, 'Add to the league').tap();
  await expect(page.getByRole('status')).toHaveText('Games added to the league: 2.');
  await button(page, 'Close').tap();
  const names = page.getByRole('listitem').getByRole('button');
  await expect(names).toHaveText(['You', nickname, `${nickname} (2)`]);

  await names.nth(2).tap();
  await page.getByLabel('Your name for this friend').fill('Mum');
  await expect(page.getByRole('dialog', { name: 'Mum' })).toBeVisible();
  await button(page, 'Close').tap();
  await names.nth(1).tap();
  await button(page, 'Remove').tap();
  await page.getByRole('dialog', { name: 'Remove this friend?' }).getByText('Remove', { exact: true }).tap();
  await expect(names).toHaveText(['You', 'Mum']);
  await page.reload();
  await expect(names).toHaveText(['You', 'Mum']);
});
