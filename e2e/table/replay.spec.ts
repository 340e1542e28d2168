import { expect, expectAccessibleInBothThemes, test } from '../support/fixtures.ts';
import { getRecords } from '../support/records.ts';
import {
  button,
  card,
  confirm,
  pictured,
  pile,
  playTurn,
  prompt,
  QUICK_DAY,
  sitDown,
} from '../support/table.ts';

test.use({ searches: 'run' });

test('the replay shows all 54 cards, pins a win thrown away, and plays on from there', async ({
  page,
  touch,
}) => {
  await sitDown(page, QUICK_DAY);
  await playTurn(page, 'open', 'KS');
  await playTurn(page, 'closed', '2S');
  await expect(pile(page, 'closed')).toHaveAttribute('data-inviting', 'true');
  await button(page, 'Drop').tap();
  await confirm(page);
  await button(page, 'Replay').tap();
  await expect(page.locator('.hand-row .inline-card')).toHaveCount(26);
  await button(page, 'Order of the cards').tap();
  expect((await pictured(page, '[data-deck]'))[0]).toBe('2 of spades');
  // With the hands and the cut card, that makes 54.
  expect(await pictured(page, '.deck-order')).toHaveLength(27);
  await button(page, 'Order of the cards').tap();
  await button(page, 'Next move').tap();
  await expect(page.locator('.last-move')).toHaveText('You drew the 3 of hearts.');

  await page.getByRole('slider').fill('5');
  const coach = page.getByRole('dialog').getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('You discarded the 2 of spades, wild.');
  await expect(coach).toContainText('Put this card aside and declare.');
  await expectAccessibleInBothThemes(page);

  await touch.doubleTap(button(page, 'Play from here'));
  await expect(prompt(page)).toHaveText('You can declare!');
  await expect(card(page, '2S')).toBeVisible();
  expect(Object.keys(await getRecords(page, 'practice/table'))).toHaveLength(1);
  await page.goBack();
  await expect(button(page, 'Replay')).toBeVisible();
});
