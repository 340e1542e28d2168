import { type Browser, chromium } from '@playwright/test';
import { chromiumOptions } from './browser.ts';
import { buildIfStale } from './build.ts';

/** For benchmarks and scripts: builds the game as it is now, and starts Chromium. */
export async function buildAndLaunch(): Promise<Browser> {
  buildIfStale();
  return chromium.launch(chromiumOptions());
}
