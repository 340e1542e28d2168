import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };
import { MANIFEST } from './src/pwa/manifest.ts';

export default defineConfig({
  // Relative addresses let one build run under any sub-path.
  base: './',
  build: { target: 'es2023', modulePreload: { polyfill: false }, reportCompressedSize: false },
  worker: { format: 'es' },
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
