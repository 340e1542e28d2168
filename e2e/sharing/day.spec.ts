import { readFile } from 'node:fs/promises';
import { readLink } from '../../src/games/link/read.ts';
import { wellPlayed } from '../../tests/games/well-played.ts';
import { played } from '../../tests/store/played.ts';
import { button } from '../support/board.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { openWith, setClock, TODAY } from '../support/habit.ts';

test('a day is shared as one text, one link and one picture, which is saved where files cannot go', async ({
  page,
}) => {
  const rummy = played('rummy', TODAY);
  const maze = wellPlayed('maze', TODAY);
  const shifts = maze.moves.filter((move) => !move.includes('-')).length;
  const mazeResult = { ...played('maze', TODAY).result, moves: maze.moves, won: true, gates: 6, shifts };
  await setClock(page);
  await openWith(page, '#/', rummy.records, {
    [`result/maze/${TODAY}`]: { ...mazeResult, par: shifts - 1, medal: 'gold' },
  });
  await page.evaluate(
    'navigator.canShare = () => false; navigator.share = async (data) => { window.shared = data }; 0',
  );
  await button(page, 'Share my day').tap();
  await page.getByLabel('Your nickname').fill('Asha');
  await expect(page.getByRole('dialog').getByRole('img', { name: /1 over par/ })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Share text and link').tap();
  const text = await page.evaluate<string>('window.shared.text');
  expect(text).toMatch(
    /^ShiftRummy · No. 359\n.* Rummy · .*\n🥇 Maze · 1 over par · .*\n🔴\d 🟠\d .*🟣\d\nhttp\S+$/u,
  );
  expect(readLink(text)).toMatchObject({ sender: { nickname: 'Asha' }, games: [rummy.record, maze] });

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').tap()]);
  const png = await readFile(await download.path());
  expect([png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1080,
    1350,
  ]);

  await button(page, 'Close').tap();
  await page.evaluate('navigator.canShare = () => true; 0');
  await button(page, 'Share my day').tap();
  await button(page, 'Share picture').tap();
  expect(await page.evaluate('window.shared.files[0].name')).toBe(`shiftrummy-${TODAY}.png`);
});
