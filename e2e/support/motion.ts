import type { Page } from '@playwright/test';

/** The canvas is looked at on every second frame, for the half second in which a move's motions begin. */
const STEP_MS = 33;
const STEPS = 15;
/** The clock can only be paused at a time that is still to come when the page hears of it. */
const PAUSE_AHEAD_MS = 60_000;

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
 * Whether the canvas changes at two steps in a row after a move. A single change, such as a light going out, is no
 * motion. The page's clock is stepped, so a slow machine skips nothing. Call `page.clock.install()` before `goto`.
 */
export async function canvasMovesAfter(page: Page, move: () => Promise<unknown>): Promise<boolean> {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + PAUSE_AHEAD_MS);
  await move();
  const pictures: string[] = [];
  for (let step = 0; step < STEPS; step++) {
    await page.clock.fastForward(STEP_MS);
    pictures.push(await page.evaluate(() => document.querySelector('canvas')!.toDataURL()));
  }
  await page.clock.resume();
  const changes = pictures.slice(1).map((picture, step) => picture !== pictures[step]);
  return changes.some((hasChanged, step) => hasChanged && changes[step + 1]);
}
