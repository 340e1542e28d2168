// Imports run one way. docs/developers/architecture.md draws the layers that these rules hold.

/** Each folder of `src`, with the others that it may import. */
const SOURCE_LAYERS = {
  engine: [],
  worker: ['engine'],
  relay: [],
  cli: ['engine', 'relay'],
  pwa: [],
  games: ['engine'],
  daily: ['engine', 'games'],
  net: ['engine', 'games'],
  store: ['engine', 'games', 'daily'],
  ui: ['engine', 'games', 'daily', 'store', 'net', 'worker', 'pwa'],
};

/** The folders of `src/ui`, from the bottom up. Each may import those in the rows before its own. */
const UI_ROWS = [
  ['locales'],
  ['kit'],
  ['games'],
  ['sharing', 'history'],
  ['board', 'table'],
  ['lessons'],
  ['screens'],
  ['app'],
];

function mayImportOnly(parent, folder, allowed) {
  return {
    name: `${parent}/${folder} imports against the layers`,
    from: { path: `^${parent}/${folder}/` },
    to: { path: `^${parent}/`, pathNot: `^${parent}/(${[folder, ...allowed].join('|')})/` },
  };
}

const layerRules = [
  ...Object.entries(SOURCE_LAYERS).map(([folder, allowed]) => mayImportOnly('src', folder, allowed)),
  ...UI_ROWS.flatMap((row, height) =>
    row.map((folder) => mayImportOnly('src/ui', folder, UI_ROWS.slice(0, height).flat())),
  ),
];

const otherRules = [
  { name: 'two folders import each other', scope: 'folder', from: { path: '^src/' }, to: { circular: true } },
  {
    // The rule above counts a subfolder as part of its parent, and so cannot see a cycle between the two.
    name: 'a folder imports its own subfolder',
    from: { path: '^(src/.+)/[^/]+$' },
    to: { path: '^$1/[^/]+/' },
  },
  {
    name: 'pages take only types and notation from the engine',
    from: { path: '^src/', pathNot: '^src/(engine|worker|cli)/' },
    to: { path: '^src/engine/', pathNot: '/(types|notation)\\.ts$' },
  },
  {
    name: 'pages reach the worker only through its clients',
    from: { path: '^src/ui/' },
    to: { path: '^src/worker/', pathNot: 'client\\.ts$' },
  },
  {
    name: 'Twist and Mini load only when they are played',
    from: { path: '^src/(engine/(board|maze|solver)|worker)/', pathNot: '^src/worker/(board|solver)\\.ts$' },
    to: { path: '^src/engine/(twist|mini|modes)/', pathNot: '/types\\.ts$', dynamic: false },
  },
  {
    name: 'the kit knows no game',
    from: { path: '^src/ui/kit/' },
    to: { path: '^src/(games|daily|worker)/' },
  },
  { name: 'an import leads nowhere', from: {}, to: { couldNotResolve: true, path: '^\\.' } },
];

export default {
  forbidden: [...layerRules, ...otherRules].map((rule) => ({ ...rule, severity: 'error' })),
  required: [
    {
      // The parser is TypeScript 6, since 7 has no API for tools. Without it nothing is seen, and all would pass.
      name: 'imports of types are seen',
      severity: 'error',
      module: { path: '^src/worker/client\\.ts$' },
      to: { path: '^src/worker/modules\\.ts$' },
    },
  ],
  options: { tsPreCompilationDeps: true, exclude: 'node_modules', skipAnalysisNotInRules: true },
};
