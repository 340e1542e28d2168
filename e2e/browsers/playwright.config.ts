import { defineConfig } from '@playwright/test';
import { findFirefox } from './firefox.ts';
import { findWebKit } from './webkit.ts';

// Whatever is missing is installed now, before any test's clock runs.
findFirefox();
findWebKit();

export default defineConfig({
  testMatch: 'games.ts',
  outputDir: '../../test-results/browsers',
  reporter: 'list',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
