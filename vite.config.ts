import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };
import { MANIFEST } from './src/pwa/manifest.ts';

/** Keeps these files and all that they import together: many small chunks compress badly and load in turn. */
const oneChunk = (name: string, test: RegExp) => ({
  output: { codeSplitting: { groups: [{ name, test }] } },
});

export default defineConfig({
  // Relative addresses let one build run under any sub-path.
  base: './',
  build: {
    target: 'es2023',
    // A list of every screen's chunks would weigh on the first load, and they are all precached anyway.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: oneChunk('app', /src\/ui\/(main|rummy\/screen)\.tsx$/),
  },
  worker: { format: 'es', rolldownOptions: oneChunk('board', /src\/worker\/board\.ts$/) },
  // Saves belong to the origin, so `npm start` and the `bin` share one port and never drift to another.
  preview: { port: packageJson.config.port, strictPort: true, open: '/#/rummy' },
  plugins: [
    VitePWA({
      manifest: MANIFEST,
      injectRegister: false,
      // The pattern below already takes in the icons.
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,css,js,svg,png}'],
        globIgnores: ['screenshots/**'],
        // Without this, a first visit that goes offline could not load its lazy chunks.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes live in the hash, so the app has one address, whatever query a chat app adds to it.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
  test: { include: ['tests/**/*.test.ts'], setupFiles: ['tests/seed.ts'], testTimeout: 60_000 },
});
