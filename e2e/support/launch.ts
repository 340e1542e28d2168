import { type Browser, chromium } from '@playwright/test';
import { build } from 'vite';
import { chromiumOptions } from './browser.ts';

/** For benchmarks and scripts: builds the game as it is now, and starts Chromium. */
export async function buildAndLaunch(): Promise<Browser> {
  await build({ logLevel: 'warn' });
  return chromium.launch(chromiumOptions());
}
