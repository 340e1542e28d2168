import { expect, test } from '../support/fixtures.ts';
import { getRecords } from '../support/records.ts';
import { button, confirm, pictured, pile, playTurn, prompt, QUICK_DAY, sitDown } from '../support/table.ts';

test('the coach gives its reason as cards, and advice is counted once a move in the day’s result', async ({
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await sitDown(page, QUICK_DAY);
  await playTurn(page, 'open', 'KS');
  await expect(prompt(page)).toHaveText('Draw a card.');
  const visitRules = async () => {
    await button(page, 'Menu').tap();
    await page.getByRole('link', { name: 'How to play' }).tap();
    await expect(pile(page, 'closed')).toHaveCount(0);
    await page.goBack();
  };
  for (const leaveAndReturn of [async () => {}, () => page.reload(), visitRules]) {
    await leaveAndReturn();
    await button(page, 'Coach').tap();
    await expect(dialog).toContainText('Draw from the closed deck.');
    await expect(dialog).toContainText('Any of these will complete the hand:');
    const wanted = await pictured(page, '.why');
    expect(wanted).toHaveLength(4);
    // One deck has no second copy of a card in the hand, and both printed jokers are in this one.
    const held = await page
      .locator('[data-card]')
      .evaluateAll((cards) => cards.map((each) => each.ariaLabel));
    expect(wanted.filter((name) => held.includes(name))).toEqual([]);
    await expect(dialog).toContainText('Advice taken: 1');
    await button(page, 'Show me').tap();
  }
  await page.locator('[data-pointed=true]').tap();
  await button(page, 'Coach').tap();
  await expect(dialog).toContainText('Put this card aside and declare.');
  await button(page, 'Show me').tap();
  await button(page, 'Declare').tap();
  await button(page, 'Submit').tap();
  await confirm(page);
  await expect(page.locator('.table-result .notes')).toContainText('Advice taken: 2');
  expect(Object.values(await getRecords(page, 'result'))).toMatchObject([{ hints: 2 }]);
});

test('the tracker places every card seen, and lists each seat’s discards', async ({ page }) => {
  await sitDown(page, QUICK_DAY);
  await playTurn(page, 'open', 'KS');
  await expect(prompt(page)).toHaveText('Draw a card.');
  await button(page, 'Cards seen').tap();
  for (const name of [
    'king of spades: Taken by others',
    'queen of diamonds: Discarded or cut',
    '3 of hearts: In your hand',
    '2 of spades, wild: Unseen',
  ]) {
    await expect(page.getByRole('img', { name, exact: true })).toBeVisible();
  }
  await expect(page.locator('.tracker > div i')).toHaveCount(54);
  expect(await pictured(page, 'section .discards')).toEqual([
    'king of spades',
    '3 of hearts',
    'queen of diamonds',
    'king of spades',
  ]);
});
