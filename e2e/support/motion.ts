import type { Page } from '@playwright/test';

const FRAME_MS = 17;
/** The steps by which the clock goes on after a move: its first frame, two in mid-motion, and one after the end. */
const STEPS_MS = [FRAME_MS, 50, 100, 3000];

/**
 * From now on, notes each CSS animation or transition and each `animate()` that starts in this document, on elements
 * and on their `::before` and `::after`. Answers what reads the notes, together with whatever is running then.
 */
export async function watchAnimations(page: Page): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle(() => {
    const names = new Set<string>();
    function look() {
      for (const { effect } of document.getAnimations()) {
        const { target, pseudoElement } = effect as KeyframeEffect;
        names.add(`${target?.getAttribute('class') || target?.localName}${pseudoElement ?? ''}`);
      }
    }
    // A short one can be over by the time its event is heard, so the event is noted itself.
    for (const type of ['animationstart', 'transitionrun'] as const) {
      addEventListener(type, ({ target, pseudoElement }) => {
        const element = target as Element;
        names.add(`${element.getAttribute('class') || element.localName}${pseudoElement}`);
      });
    }
    const { animate } = Element.prototype;
    Element.prototype.animate = function (this: Element, ...parameters: Parameters<typeof animate>) {
      const animation = animate.apply(this, parameters);
      look();
      return animation;
    };
    return { names, look };
  });
  return () =>
    seen.evaluate(({ names, look }) => {
      look();
      return [...names];
    });
}

/**
 * How many new pictures the canvas shows after a move: one if it jumps to the outcome, more if it moves there.
 * The page's clock is stepped, so a slow machine cannot skip the motion. Call `page.clock.install()` before `goto`.
 */
export async function picturesAfter(page: Page, move: () => Promise<unknown>): Promise<number> {
  const picture = () => page.evaluate(() => document.querySelector('canvas')!.toDataURL());
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.clock.runFor(FRAME_MS);
  const before = await picture();
  await move();
  const pictures = new Set<string>();
  for (const step of STEPS_MS) {
    await page.clock.fastForward(step);
    pictures.add(await picture());
  }
  await page.clock.resume();
  pictures.delete(before);
  return pictures.size;
}
