import type { Page } from '@playwright/test';
import { headlessShellOptions } from './browser.ts';
import { expect } from './fixtures.ts';
import { button } from './table.ts';

/** A name for this machine under which, as on a home network's plain HTTP, a page is no secure context. */
const HOME_NETWORK = 'home-network.test';

export const onHomeNetwork = (url: string) => url.replace('127.0.0.1', HOME_NETWORK);

/** Starts a Chromium in which that name leads to 127.0.0.1. */
export function homeNetworkOptions() {
  const options = headlessShellOptions();
  const args = [...options.args, '--no-proxy-server', `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1`];
  return { ...options, args };
}

/** From the set-up form to the lobby. Answers the invitation. */
export async function invite(host: Page, name: string) {
  await host.getByRole('link', { name: 'Invite' }).click();
  await host.getByLabel('Your name').fill(name);
  await button(host, 'Open the table').click();
  return host.getByRole('textbox', { name: 'Invitation' }).inputValue();
}

export async function knock(guest: Page, link: string, name: string) {
  await guest.goto(link);
  await guest.getByLabel('Your name').fill(name);
  await button(guest, 'Knock').click();
}

/** A guest knocks, and the host lets them in. */
export async function join(host: Page, guest: Page, link: string, name: string) {
  await knock(guest, link, name);
  await button(host, 'Let in').click();
  await expect(guest.getByText('will start the match')).toBeVisible();
}

export const start = (host: Page) => host.getByRole('button', { name: /^Start with/ }).click();
