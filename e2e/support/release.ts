import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { dist } from './build.ts';

/** Copies the build as a later release would look: no script or style keeps its address. */
export function makeRelease(folder: string, name: string): string {
  cpSync(dist, folder, { recursive: true });
  renameSync(join(folder, 'assets'), join(folder, name));
  for (const file of ['index.html', 'sw.js']) {
    const text = readFileSync(join(folder, file), 'utf8')
      .replaceAll('assets/', `${name}/`)
      .replace(/(?<=index\.html",\s*"?revision"?:\s*")/, name);
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** As `makeRelease`, with one file lost on the way to the host. */
export function makeBrokenRelease(folder: string, name: string): string {
  const files = join(makeRelease(folder, name), name);
  rmSync(join(files, readdirSync(files).at(-1)!));
  return folder;
}

/** The name of the release that a tab is running; `assets` for the build itself. */
export async function releaseOn(page: Page): Promise<string | undefined> {
  return (await page.locator('script[type="module"]').first().getAttribute('src'))!.split('/')[1];
}
