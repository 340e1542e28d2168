import { defineConfig } from '@playwright/test';
import short from '../playwright.config.ts';

const otherBrowser = {
  testMatch: 'browsers.spec.ts',
  dependencies: ['install'],
  expect: { timeout: 30_000 },
};

export default defineConfig({
  outputDir: '../../test-results/long',
  reporter: 'list',
  workers: 1,
  timeout: 240_000,
  projects: [
    { name: 'chaos', testMatch: 'chaos.spec.ts', use: short.use, expect: short.expect },
    { name: 'install-relays', testMatch: 'relays/*.setup.ts', timeout: 0 },
    {
      name: 'relays',
      testMatch: 'relays/*.spec.ts',
      dependencies: ['install-relays'],
      use: short.use,
      expect: short.expect,
    },
    { name: 'install', testMatch: 'long/install.setup.ts', timeout: 0 },
    { name: 'firefox', ...otherBrowser },
    { name: 'webkit', ...otherBrowser },
  ],
});
