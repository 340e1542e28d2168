import { expect, offlineReady, test } from '../support/fixtures.ts';
import { getRecords, putRecords } from '../support/records.ts';
import {
  button,
  card,
  confirm,
  expectHand,
  handOf,
  hurry,
  pictured,
  pile,
  playTurn,
  prompt,
  QUICK_DAY,
  sitDown,
} from '../support/table.ts';
import { isolated } from './matches.ts';

const DEALT = '3S 8S 9S KS | AH 4H 8H 9H TH | AC | 3D | JK JK';

test.describe(() => {
  test.use({ serviceWorkers: 'allow', reducedMotion: 'no-preference' });

  test('offline, the daily deal is played to a declaration by touch and kept as a result', async ({
    page,
    server,
    touch,
  }) => {
    await page.goto('#/');
    await offlineReady(page);
    await server.stop();
    await sitDown(page, QUICK_DAY);

    await touch.drag([pile(page, 'open'), card(page, '4H')]);
    await expect(page.locator('[data-card]')).toHaveCount(14);
    await touch.drag([card(page, 'KS'), pile(page, 'open')]);
    await expect(prompt(page)).toHaveText('Draw a card.');
    await touch.tap(pile(page, 'closed'));
    await expect(prompt(page)).toHaveText('You can declare!');
    await button(page, 'Declare').tap();
    await button(page, 'Submit').tap();
    await expect(page.getByRole('dialog')).not.toContainText('80');
    await confirm(page);

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('You win the deal!');
    await expect(button(page, 'Share')).toBeVisible();
    const loser = page.locator('.shown').last();
    await expect(loser.getByRole('img', { name: '37 points' })).toBeVisible();
    await expect(page.locator('.scoresheet s')).toHaveCount(0);
    await expect(loser.locator('.counted b')).toHaveText('+37');
    expect(await pictured(page, '.shown')).toHaveLength(26);
    expect(Object.values(await getRecords(page, 'result'))).toMatchObject([
      { game: 'table', day: QUICK_DAY, outcome: 'won', score: 0, opponentScore: 37, hints: 0 },
    ]);
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a match is passed round with each hand covered, and survives reloads', async ({
    page,
    server,
  }) => {
    await page.goto('#/match');
    await offlineReady(page);
    await server.stop();
    await page.getByText('More').tap();
    await button(page, 'Add a seat').tap();
    await page.getByLabel('Name in seat 1').fill(' <b>Asha</b> ');
    await page.getByLabel('Who plays seat 2').selectOption('Person');
    await page.getByLabel('Name in seat 2').fill('Ben');
    await page.getByLabel('Who plays seat 3').selectOption('Person');
    await button(page, 'Club').tap();
    await button(page, '2 deals').tap();
    await button(page, 'Play').tap();

    const asha = isolated('<b>Asha</b>');
    const ben = isolated('Ben');

    async function takeOver(name: string) {
      await expect(page.locator('.cover')).toContainText(`Pass to ${name}.`);
      await expect(page.locator('[data-card], [data-group], [data-points]')).toHaveCount(0);
      await button(page, 'Show my cards').tap();
      await expect(page.locator('[data-card]')).toHaveCount(13);
    }
    async function drop(name: string, cost: number) {
      await takeOver(name);
      await button(page, 'Drop').tap();
      await expect(page.getByRole('dialog')).toContainText(`Dropping costs you ${cost} points.`);
      await confirm(page);
    }

    await takeOver(asha);
    await playTurn(page, 'closed');
    await expect(page.locator('[data-announcer]')).toHaveText(
      /^\u2068<b>Asha<\/b>\u2069 discarded the [\w ,]+\. Pass to \u2068Ben\u2069\.$/,
    );
    await takeOver(ben);
    await page.reload();
    await drop(ben, 20);
    await drop('Player 3', 20);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${asha} wins the deal`);
    await page.reload();
    await button(page, 'Next deal').tap();
    await takeOver(ben);
    await playTurn(page, 'closed');
    await drop('Player 3', 20);
    await takeOver(asha);
    await playTurn(page, 'closed');
    await drop(ben, 40);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${asha} wins the match`);
    await expect(page.locator('tbody td:not(:last-child)')).toHaveText(['0', '0', '20', '40', '20', '20']);
    await expect(page.locator('.scoresheet .seat-total')).toHaveText(['0', '60', '40']);
  });

  test('offline, an invalid declaration is warned of and paid for, and a drop asks first', async ({
    page,
    server,
  }) => {
    await sitDown(page, QUICK_DAY);
    await offlineReady(page);
    await server.stop();
    await pile(page, 'closed').tap();
    await card(page, 'KS').tap();
    await pile(page, 'aside').tap();
    await expect(prompt(page)).toHaveText('Arrange your melds, then submit.');
    await page.reload();
    await expect(pile(page, 'aside')).toHaveAccessibleName('Take back the king of spades');
    await button(page, 'Submit').tap();
    await expect(page.getByRole('dialog')).toContainText(
      'There is no pure sequence. An invalid declaration costs 80 points.',
    );
    await button(page, 'Declare anyway').tap();
    await expect(page.locator('[data-announcer]')).toContainText('Your declaration was invalid: 80 points.');
    await expect(page.locator('[data-points]')).toHaveText('80');
    await expect(pile(page, 'closed')).toHaveAttribute('data-inviting', 'true');
    await expect(prompt(page)).toHaveText('Your turn. Your declaration was invalid: 80 points.');

    await page.goto('#/table/deal-7');
    await button(page, 'Drop').tap();
    await button(page, 'Cancel').tap();
    await expect(prompt(page)).toHaveText('Draw a card.');
    await button(page, 'Drop').tap();
    await expect(page.getByRole('dialog')).toContainText('Dropping costs you 20 points.');
    await confirm(page);
    await expect(page.locator('.shown h2')).toHaveText(['Mira Last one in', 'You First drop']);
    await expect(page.locator('.scoresheet .seat-total')).toHaveText(['20', '0']);
  });
});

test('cards are grouped by taps and by drags, and the grouping outlives draws and reloads', async ({
  page,
  touch,
}) => {
  await sitDown(page, QUICK_DAY);
  await expectHand(page, DEALT);
  for (const name of ['8H', '9H', 'TH']) await card(page, name).tap();
  await expect(page.locator('[data-card][aria-pressed=true]')).toHaveCount(3);
  await button(page, 'Group').tap();
  await expect(button(page, 'Group 6: Pure, 0 points')).toBeVisible();
  await card(page, '3S').tap();
  await page.locator('[data-group="3"]').tap();
  await expectHand(page, '8S 9S KS | AH 4H | AC | 3D 3S | JK JK | 8H 9H TH');

  await touch.drag([card(page, 'AC'), card(page, 'KS')], { hold: true });
  await touch.cancel();
  await touch.drag([card(page, 'KS'), button(page, 'Group')]);
  await expectHand(page, '8S 9S | AH 4H | AC | 3D 3S | JK JK | 8H 9H TH | KS');
  const { x, y } = (await card(page, '9S').boundingBox())!;
  await touch.drag([card(page, 'JK'), { x: x + 2, y: y + 30 }]);
  await expect(button(page, 'Group 1: Sequence, 0 points')).toBeVisible();
  await expect(page.locator('[data-points]')).toHaveText('40');

  await pile(page, 'open').tap();
  const drawn = '8S JK 9S | AH 4H | AC | 3D 3S | JK | 8H 9H TH | KS 3H';
  await expectHand(page, drawn);
  await page.reload();
  await expectHand(page, drawn);
});

test('a refused move says why and changes nothing', async ({ page, touch }) => {
  await sitDown(page, QUICK_DAY);
  await touch.drag([card(page, 'KS'), pile(page, 'open')]);
  await expect(prompt(page)).toHaveText('Draw a card first.');
  await pile(page, 'open').tap();
  await pile(page, 'closed').tap();
  await expect(prompt(page)).toHaveText('You have drawn already.');
  const hand = await handOf(page);
  await card(page, '3H').tap();
  await button(page, 'Discard').tap();
  await expect(prompt(page)).toHaveText('You must keep the card you just took.');
  await expectHand(page, hand);
});

test('a mouse drags too, and without assistance a winning hand is not pointed out', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await sitDown(page, QUICK_DAY);
  await button(page, 'Menu').click();
  await button(page, 'Assistance').click();
  await button(page, 'Close').click();
  for (const [from, discard, onto] of [
    ['open', 'KS', 'open'],
    ['closed', 'AC', 'aside'],
  ] as const) {
    await expect(prompt(page)).toHaveText('Draw a card.');
    await pile(page, from).dragTo(card(page, '4H'));
    await expect(prompt(page)).toHaveText('Discard a card.');
    await card(page, discard).dragTo(pile(page, onto));
    await expect(card(page, discard)).toHaveCount(0);
  }
  await button(page, 'Submit').click();
  await expect(page.getByRole('dialog')).toContainText('No meld');
  await expect(page.getByRole('dialog')).not.toContainText('80 points');
});

test('a reload in the bot’s turn resumes it, and a second tab cannot overwrite the first', async ({
  page,
  context,
}) => {
  await page.goto(`#/table/${QUICK_DAY}`);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectHand(other, DEALT);
  await playTurn(page, 'open', 'KS');
  await page.reload();
  await expect(prompt(page)).toHaveText('Draw a card.');
  await expect(pile(page, 'open')).toHaveAccessibleName('Open pile, queen of diamonds');
  await pile(other, 'closed').tap();
  await expectHand(other, await handOf(page));
  await expect(prompt(other)).toHaveText('Caught up with your saved game.');
});

test('a save that does not replay is set aside, and the deal starts afresh', async ({ page }) => {
  await sitDown(page, QUICK_DAY);
  await playTurn(page, 'open', 'KS');
  await expect(prompt(page)).toHaveText('Draw a card.');
  const [[key, save]] = Object.entries(await getRecords(page, 'daily/table')) as [[string, { play: object }]];
  await putRecords(page, { [key]: { ...save, play: { ...save.play, moves: ['o', 'o'] } } });
  await page.reload();
  await expectHand(page, DEALT);
});

test.describe(() => {
  test.use({ reducedMotion: 'no-preference' });

  test('one tap starts a game against the chosen bot, and the table asks for no frame at rest', async ({
    page,
  }) => {
    await page.goto('#/match');
    await button(page, 'Expert').tap();
    await button(page, 'Play').tap();
    await hurry(page);
    const saves = Object.values(await getRecords(page, 'practice/table'));
    expect(saves).toMatchObject([{ play: { seats: [{ level: null }, { level: 'expert' }] } }]);
    const framesIn = (milliseconds: number) =>
      page.evaluate(async (wait) => {
        const request = requestAnimationFrame;
        let frames = 0;
        window.requestAnimationFrame = (paint) => {
          frames++;
          return request(paint);
        };
        await new Promise((resolve) => setTimeout(resolve, wait));
        window.requestAnimationFrame = request;
        return frames;
      }, milliseconds);
    await expect.poll(() => framesIn(400)).toBe(0);
  });
});
