import { expect, test } from '../support/fixtures.ts';
import { getRecords } from '../support/records.ts';
import { button, card, expectHand, handOf, pile, prompt, QUICK_DAY } from '../support/table.ts';
import { centreOf, type Point } from '../support/touch.ts';

for (const [pointerType, from] of [
  ['pen', 'closed'],
  ['mouse', 'open'],
] as const) {
  test(`a ${pointerType} that slips 6 px still taps the ${from} pile, and the edge of a card`, async ({
    page,
  }) => {
    const input = await page.context().newCDPSession(page);
    async function slip({ x, y }: Point) {
      const press = { y, pointerType, button: 'left', clickCount: 1 } as const;
      await input.send('Input.dispatchMouseEvent', { ...press, type: 'mousePressed', x, buttons: 1 });
      await input.send('Input.dispatchMouseEvent', { ...press, type: 'mouseMoved', x: x + 6, buttons: 1 });
      await input.send('Input.dispatchMouseEvent', { ...press, type: 'mouseReleased', x: x + 6 });
    }
    await page.goto(`#/table/${QUICK_DAY}`);
    await slip(await centreOf(pile(page, from)));
    await expect(page.locator('[data-card]')).toHaveCount(14);
    const { x, y, width } = (await card(page, '8S').boundingBox())!;
    await slip({ x: x + width - 2, y: y + 30 });
    await expect(page.locator('[data-card][aria-pressed=true]')).toHaveAttribute('data-card', '8S');
  });
}

test('no gesture of two fingers makes a move', async ({ page, touch }) => {
  const input = await page.context().newCDPSession(page);
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
    input.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  await page.goto(`#/table/${QUICK_DAY}`);
  const closed = await centreOf(pile(page, 'closed'));
  const open = await centreOf(pile(page, 'open'));
  const king = await centreOf(card(page, 'KS'));
  const ace = await centreOf(card(page, 'AC'));
  const best = await centreOf(button(page, 'Best'));
  const dealt = await handOf(page);

  // A tap of both, a tap beside a resting finger, and a drag that a second finger joins early or late.
  for (const [first, second] of [
    [closed, open],
    [ace, closed],
    [ace, best],
  ] as const) {
    await send('touchStart', first);
    await send('touchStart', first, second);
    await send('touchEnd');
  }
  await send('touchStart', closed);
  await send('touchStart', closed, ace);
  await send('touchMove', king, ace);
  await send('touchEnd');
  await send('touchStart', open);
  await send('touchMove', king);
  await send('touchStart', king, ace);
  await send('touchEnd');

  // A refusal waits its turn behind any move, so none is still to come.
  await touch.drag([card(page, 'KS'), pile(page, 'open')]);
  await expect(prompt(page)).toHaveText('Draw a card first.');
  await expectHand(page, dealt);
  expect(await getRecords(page, 'daily/table')).toEqual({});
});
