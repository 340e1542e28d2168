import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

/** A day on which the first player wins in two turns: the open card for the K♠, then the closed one. Twos are wild. */
export const QUICK_DAY = '2026-01-12';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export const card = (page: Page, name: string) => page.locator(`[data-card="${name}"]`).first();

export const pile = (page: Page, name: 'closed' | 'open' | 'aside') => page.locator(`[data-pile=${name}]`);

export const prompt = (page: Page) => page.locator('.felt .prompt p');

export const confirm = (page: Page) => page.locator('dialog .choices .primary').click();

/** The hand as it is laid out: `3S 8S | 4H`. */
export const handOf = (page: Page) =>
  page.locator('[role=toolbar] button').evaluateAll((buttons) =>
    buttons
      .map((each) => each.dataset.card ?? '|')
      .slice(1)
      .join(' '),
  );

export const expectHand = (page: Page, hand: string) => expect.poll(() => handOf(page)).toBe(hand);

/** Opens a deal with the opponents at instant speed. */
export async function sitDown(page: Page, id: string) {
  await page.goto(`#/table/${id}`);
  await hurry(page);
}

export async function hurry(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Instant').click();
  await button(page, 'Close').click();
}

/** Draws and discards by taps alone. */
export async function playTurn(page: Page, from: 'closed' | 'open', discard?: string) {
  await expect(prompt(page)).toHaveText('Draw a card.');
  await pile(page, from).tap();
  await expect(page.locator('[data-card]')).toHaveCount(14);
  await (discard ? card(page, discard) : page.locator('.card.drawn')).tap();
  await button(page, 'Discard').tap();
  await expect(page.locator('[data-card]')).not.toHaveCount(14);
}

/** Every card pictured in a part of the page, by name. */
export const pictured = (page: Page, within: string) =>
  page.locator(`${within} .inline-card`).evaluateAll((cards) => cards.map((each) => each.ariaLabel));
