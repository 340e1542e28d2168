import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { announcer, arrow } from './board.ts';
import { dist } from './build.ts';
import { offlineReady } from './fixtures.ts';
import type { Server } from './server.ts';

/** In kB of 1,000 bytes, gzipped. */
export const BUDGET = { firstMove: 45, precache: 500 };

export const LANGUAGES = readdirSync(join(import.meta.dirname, '../../src/ui/locales')).filter((name) =>
  /^[a-z]{2}$/.test(name),
);

export interface Weighed {
  readonly kB: number;
  readonly files: readonly { readonly path: string; readonly kB: number }[];
}

/** Each of the build's files, gzipped by itself at zlib's default level, the heaviest first. */
export function weigh(paths: readonly string[]): Weighed {
  const files = [...new Set(paths.map((path) => path || 'index.html'))]
    .map((path) => ({ path, kB: gzipSync(readFileSync(join(dist, path))).length / 1000 }))
    .sort((a, b) => b.kB - a.kB);
  return { files, kB: files.reduce((sum, { kB }) => sum + kB, 0) };
}

/**
 * Weighs the HTML, CSS and scripts that a cold page and its workers ask for until the network is quiet. It then
 * stops the server and makes a move, which proves that nothing needed was left out. Block service workers first.
 */
export async function weighFirstMove(page: Page, server: Server): Promise<Weighed> {
  await page.goto(`${server.url}#/rummy`);
  await arrow(page, 'R3').waitFor();
  let seen: number;
  do {
    seen = server.requests.length;
    await page.waitForTimeout(500);
  } while (server.requests.length > seen);
  await server.stop();
  await arrow(page, 'R3').tap();
  await announcer(page).getByText('39').waitFor();
  return weigh(server.requests.filter((path) => /^$|\.(html|css|js)$/.test(path)));
}

/** Weighs what the service worker really stored. */
export async function weighPrecache(page: Page, server: Server): Promise<Weighed> {
  await page.goto(server.url);
  await offlineReady(page);
  const urls = await page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });
  return weigh(urls.map((url) => url.slice(server.url.length).split('?')[0]!));
}
