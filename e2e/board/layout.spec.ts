import { arrow, button, square } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ deviceScaleFactor: 2 });

const SCREENS = [
  [320, 568],
  [568, 320],
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1920, 1080],
] as const;

for (const game of ['rummy', 'maze']) {
  test(`${game} is whole on every screen, with arrows large enough`, async ({ page }) => {
    await page.goto(`#/${game}/layout`);
    await square(page, 'b2').waitFor();
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const { scrolls, offScreen, smallestArrow } = await page.evaluate(() => {
        const boxes = (selector: string) =>
          [...document.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
        const { scrollWidth, scrollHeight } = document.documentElement;
        return {
          scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
          offScreen: boxes('button, a, .scoring-guide, [data-score]').filter(
            ({ left, top, right, bottom }) =>
              left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5,
          ).length,
          smallestArrow: Math.min(...boxes('[data-shift]').flatMap((box) => [box.width, box.height])),
        };
      });
      expect({ width, height, scrolls, offScreen }).toEqual({ width, height, scrolls: false, offScreen: 0 });
      if (Math.min(width, height) >= 360)
        expect(smallestArrow, `${width}×${height}`).toBeGreaterThanOrEqual(24);
    }
  });
}

for (const game of ['rummy', 'maze']) {
  test(`at 200% text on a small phone, ${game} keeps Bank, refusals and the flag on the screen`, async ({
    page,
    touch,
  }) => {
    await page.goto(`#/${game}/layout`);
    await page.addStyleTag({ content: 'html { font-size: 200% }' });
    for (const [width, height] of SCREENS.slice(0, 2)) {
      await page.setViewportSize({ width, height });
      await touch.tap(square(page, 'b2'));
      await expect(button(page, /Bank$/)).toBeInViewport({ ratio: 1 });
      await touch.tap(button(page, /Bank$/));
      for (const part of [
        page.locator('[data-refusal]'),
        button(page, /^(Finish|Give up)$/),
        page.getByRole('grid'),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
    }
  });
}

test('the board keeps inside the safe areas', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await page.goto('#/maze/layout');
  await page.setViewportSize({ width: 390, height: 844 });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  const finish = async () => (await button(page, 'Give up').boundingBox())!;
  expect((await page.getByRole('link', { name: 'Home' }).boundingBox())!.y).toBeGreaterThanOrEqual(47);
  expect((await finish()).y + (await finish()).height).toBeLessThanOrEqual(844 - 34);

  await page.setViewportSize({ width: 844, height: 390 });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  expect((await arrow(page, 'L3').boundingBox())!.x).toBeGreaterThanOrEqual(47);
  expect((await arrow(page, 'Dc').boundingBox())!.y + 24).toBeLessThanOrEqual(390 - 21);
  expect((await finish()).x + (await finish()).width).toBeLessThanOrEqual(844 - 47);
});
