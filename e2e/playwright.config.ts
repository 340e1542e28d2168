import { defineConfig } from '@playwright/test';
import { headlessShellOptions, phone } from './support/browser.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  testIgnore: 'long/**',
  outputDir: '../test-results',
  reporter: 'list',
  fullyParallel: true,
  // One more than the cores, since a test spends part of its time waiting.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  // No test measures speed, so the limits leave room for a busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    ...phone,
    // A quarter of the pixels to paint in software. Specs that read pixels ask for the phone's own.
    deviceScaleFactor: 1,
    // Precaching and painting motion are slow, so the tests that are about them ask for them.
    serviceWorkers: 'block',
    reducedMotion: 'reduce',
    launchOptions: headlessShellOptions(),
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
