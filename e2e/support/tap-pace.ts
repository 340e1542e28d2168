import type { BrowserContext, Page } from '@playwright/test';

declare let nextTapGapMs: number | undefined;

/**
 * A test taps faster than anyone could, and the app would take many of its taps for the second of a double tap.
 * So the times on input events are set as though each press came a second after the last. Nothing really waits.
 */
export function paceTaps(pages: BrowserContext | Page) {
  return pages.addInitScript(() => {
    const DELIBERATE_GAP_MS = 1000;
    Object.assign(window, { nextTapGapMs: undefined });
    let skew = 0;
    let liftedAt = 0;
    Object.defineProperty(UIEvent.prototype, 'timeStamp', {
      get() {
        return Reflect.get(Event.prototype, 'timeStamp', this) + skew;
      },
    });
    addEventListener(
      'pointerdown',
      ({ timeStamp, isPrimary }) => {
        if (!isPrimary) return;
        skew += liftedAt + (nextTapGapMs ?? DELIBERATE_GAP_MS) - timeStamp;
        nextTapGapMs = undefined;
      },
      true,
    );
    addEventListener(
      'pointerup',
      ({ timeStamp }) => {
        liftedAt = timeStamp;
      },
      true,
    );
  });
}

/** Has the next press follow the last as closely as in a double tap, however busy the machine is. */
export const hurryNextTap = (page: Page) =>
  page.evaluate(() => {
    nextTapGapMs = 150;
  });
