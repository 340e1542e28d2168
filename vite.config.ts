import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import packageJson from './package.json' with { type: 'json' };
import { readRelayAddress } from './src/net/relay-address.ts';
import { MANIFEST } from './src/pwa/manifest.ts';
import { builtInRelay } from './src/relay/vite-plugin.js';

/** The first load names most of the other files, and a hash does not compress. This is the shortest for over 64 chunks. */
const FILE_NAMES = {
  entryFileNames: 'assets/[name]-[hash:7].js',
  chunkFileNames: 'assets/[name]-[hash:7].js',
  assetFileNames: 'assets/[name]-[hash:7][extname]',
};

/**
 * Many small chunks compress badly and load one after another. Each of these takes the files that match, with
 * whatever they import that no earlier one has taken. Translations and the solver keep chunks of their own.
 */
function chunks(patterns: Record<string, RegExp>) {
  const groups = Object.entries(patterns).map(([name, test]) => ({ name, test }));
  return { output: { ...FILE_NAMES, codeSplitting: { groups } } };
}

const PAGE_CHUNKS = chunks({
  // All that the first move of Rummy needs, and no more.
  app: /src\/ui\/(app\/main|board\/rummy\/screen)\./,
  common: /src\/ui\/(kit|app|games|sharing|board\/(search|hints|medals|count))\//,
  // Before the games, whose results lead on to the next, so that Home loads none of them.
  home: /src\/ui\/(history|screens\/(home|statistics|archive))\//,
  boards: /src\/ui\/board\/(play|game|maze)\//,
  // Before the help, which shares their pictures and words, and would bring the table with it.
  mini: /src\/ui\/board\/mini\//,
  twist: /src\/ui\/board\/twist\//,
  table: /src\/ui\/table\/(?!phones\/)/,
  daily: /src\/ui\/screens\/(?!learn|help)/,
  // Each game's lesson lies a folder deeper, and loads when it is asked for.
  guides: /src\/ui\/(lessons|screens\/(learn|help)|board\/review)\/[^/]+$/,
  // Last, so that nothing another screen needs is packed with the network's code.
  phones: /src\/ui\/table\/phones\//,
});

const WORKER_CHUNKS = chunks({
  board: /src\/worker\/board-calls\./,
  table: /src\/worker\/(table|coach)/,
});

/** Vite wraps every `import()` in a helper that loads the chunk's style sheets. This puts our own in its place. */
const ownChunkLoader: Plugin = {
  name: 'own-chunk-loader',
  apply: 'build',
  enforce: 'pre',
  load: (id) =>
    id === '\0vite/preload-helper.js'
      ? `export { loadChunk as __vitePreload } from '/src/pwa/load-chunk.ts';`
      : null,
};

/** The app would pass over a mistyped relay, and nobody would know until a player opened a table. */
const checkNamedRelay: Plugin = {
  name: 'check-named-relay',
  configResolved({ env: { VITE_RELAY: named } }) {
    if (named && !readRelayAddress(named)) {
      throw new Error(`VITE_RELAY must be an address such as wss://example.org/mqtt, not "${named}".`);
    }
  },
};

const RULES_TESTS = [
  'tests/{engine,cli,daily,games}/**/*.test.ts',
  'tests/worker/{board,coach,hints,mini,modules,solver,table,twist}*.test.ts',
];

export default defineConfig({
  // Relative addresses let one build run under any sub-path.
  base: './',
  build: {
    // The oldest browsers supported, for scripts and style sheets alike. index.html turns older ones away.
    target: ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'],
    // A list of every screen's chunks would weigh on the first load, and they are all precached anyway.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: PAGE_CHUNKS,
  },
  worker: { format: 'es', rolldownOptions: WORKER_CHUNKS },
  // Saves belong to the origin, so `npm start` and the `bin` share one port and never drift to another.
  preview: { port: packageJson.config.port, strictPort: true, open: '/#/rummy' },
  plugins: [
    ownChunkLoader,
    builtInRelay,
    checkNamedRelay,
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
  test: {
    setupFiles: ['tests/seed.ts', 'tests/browser-globals.ts'],
    maxWorkers: 2,
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'rules',
          include: RULES_TESTS,
          // These mock nothing, so they can share their processes, and the engine that has warmed up there.
          isolate: false,
          // Vitest's own loader reaches every import through a getter, which slows the searches several times over.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/src\/(engine|cli)\//] } },
        },
      },
      {
        extends: true,
        test: { name: 'pages', include: ['tests/**/*.test.ts'], exclude: RULES_TESTS, pool: 'threads' },
      },
    ],
  },
});
