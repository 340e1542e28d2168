import type { Locator, Page } from '@playwright/test';
import { hurryNextTap } from './tap-pace.ts';

export type Point = { x: number; y: number };

/** A place on the screen, or an element whose centre is meant. */
type Target = Point | Locator;

export type Touch = Awaited<ReturnType<typeof touchscreen>>;

export async function centreOf(target: Target): Promise<Point> {
  if ('x' in target) return target;
  const box = await target.boundingBox();
  if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  await target.waitFor();
  return centreOf(target);
}

/** One finger, whose events go through Chromium's real input path: hit-testing, gestures and scrolling. */
export async function touchscreen(page: Page) {
  const session = await page.context().newCDPSession(page);
  let finger: Point = { x: 0, y: 0 };

  async function send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', point?: Point) {
    finger = point ?? finger;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  }

  const down = async (target: Target) => send('touchStart', await centreOf(target));
  const up = () => send('touchEnd');

  /** Slides the finger in a straight line. One step is a flick, with no event on the way. */
  async function move(target: Target, steps = 2) {
    const [from, to] = [finger, await centreOf(target)];
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      await send('touchMove', { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
  }

  return {
    down,
    move,
    up,
    /** The system takes the touch away, as a back gesture or an incoming call does. */
    cancel: () => send('touchCancel'),
    async tap(target: Target) {
      await down(target);
      await up();
    },
    /** Taps one place twice in quick succession. `between` waits for whatever the first tap is to bring up. */
    async doubleTap(target: Target, between?: () => Promise<unknown>) {
      const place = await centreOf(target);
      await down(place);
      await up();
      await between?.();
      await hurryNextTap(page);
      await down(place);
      await up();
    },
    /** Presses on the first target, slides through the rest, and lets go unless told to hold. */
    async drag(targets: readonly Target[], { steps = 2, hold = false } = {}) {
      await down(targets[0]!);
      for (const target of targets.slice(1)) await move(target, steps);
      if (!hold) await up();
    },
  };
}
