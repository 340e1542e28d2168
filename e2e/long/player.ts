import { expect } from '@playwright/test';
import { parseMove, squareName } from '../../src/engine/board/notation.ts';
import type { Point } from '../support/touch.ts';
import type { Driver } from './driver.ts';

/** What a player does, over any driver. A target is a CSS selector, with `|NAME` after it to pick one by name. */
export class Player {
  readonly #driver: Driver;

  constructor(driver: Driver) {
    this.#driver = driver;
  }

  /** Waits for the target to be there, enabled and still, and answers its centre. */
  async find(target: string): Promise<Point> {
    let centre: Point | null = null;
    await expect(async () => {
      const before = centre ?? (await this.#driver.evaluate(centreOf, target));
      centre = await this.#driver.evaluate(centreOf, target);
      expect(centre, target).not.toBeNull();
      expect(centre, target).toEqual(before);
    }).toPass({ timeout: 30_000, intervals: [100] });
    return centre!;
  }

  /** Clicks one target, or drags through several. */
  async press(...targets: string[]): Promise<void> {
    const points: Point[] = [];
    for (const target of targets) points.push(await this.find(target));
    await this.#driver.press(points);
  }

  async move(text: string): Promise<void> {
    const move = parseMove(text);
    if (move.kind === 'shift') await this.press(`[data-shift=${text}]`);
    else if (move.kind === 'bank')
      await this.press(...move.path.map((at) => `[data-square=${squareName(at)}]`));
    else for (const place of ['main', 'dialog']) await this.press(`${place} button|Finish`);
  }
}

/** Runs in the page. */
function centreOf(target: string): Point | null {
  const [selector = '', name] = target.split('|');
  const element = [...document.querySelectorAll(selector)].find(
    ({ ariaLabel, textContent }) => name === undefined || [ariaLabel, textContent].includes(name),
  );
  if (!element || element.matches(':disabled, [aria-disabled=true]')) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
