import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** A theme changes only colours, so these are the only rules whose findings it can change. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Fails on any finding of axe in what the page shows now, against WCAG 2.2 AA or only the rules named. */
export async function expectAccessible(page: Page, tagsOrRules = WCAG_22_AA): Promise<void> {
  // Sending and parsing axe costs more than running it, so a document gets it once.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(SOURCE);
  // Contrast measured in the middle of a fade would be wrong.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (motion) => motion.playState !== 'running' || motion.effect?.getTiming().iterations === Infinity,
      ),
  );
  const findings = await page.evaluate(async (runOnly) => {
    // axe passes over text on a gradient, so the page is flattened to whichever end is nearer to the text's colour.
    const { style, dataset } = document.documentElement;
    style.background = dataset.theme === 'dark' ? 'var(--glow)' : 'var(--page)';
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    style.background = '';
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, tagsOrRules);
  expect(findings).toEqual([]);
}

export async function expectAccessibleInBothThemes(page: Page): Promise<void> {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page, colorScheme === 'dark' ? COLOUR_RULES : WCAG_22_AA);
  }
}
