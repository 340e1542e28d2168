import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { chromiumOptions } from '../../e2e/support/browser.ts';
import { dist } from '../../e2e/support/build.ts';
import { startServer } from '../../e2e/support/server.ts';
import { GAME_NAMES } from '../../src/games/types.ts';
import { report } from './measure.ts';

// The last major version that runs on Node 20. It is large, so npx fetches it rather than `npm ci`.
const LIGHTHOUSE = 'lighthouse@12.8.2';

const ROUTES = ['#/', ...GAME_NAMES.map((game) => `#/${game}`)];

const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100 };

interface Result {
  environment: { benchmarkIndex: number };
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { title: string; score: number; displayValue?: string }>;
}

/** A copy of the build that is served gzipped, as any real host serves it. */
function compressedBuild() {
  const folder = mkdtempSync(join(tmpdir(), 'shiftrummy-'));
  cpSync(dist, folder, { recursive: true });
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const path = join(folder, file);
    if (/\.(html|css|js|svg)$/.test(file)) writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  }
  return folder;
}

async function audit(url: string): Promise<Result> {
  const { executablePath, args } = chromiumOptions();
  const flags = ['--headless', ...args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const options = [
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    `--only-categories=${Object.keys(TARGETS)}`,
    `--chrome-flags=${flags.join(' ')}`,
  ];
  const { stdout } = await promisify(execFile)('npx', ['--yes', LIGHTHOUSE, url, ...options], {
    env: { ...process.env, CHROME_PATH: executablePath },
    maxBuffer: 100_000_000,
  });
  return JSON.parse(stdout);
}

/** Lighthouse's mobile scores for a first visit to each route given, or to the home screen and the three games. */
export async function run(routes: string[]): Promise<void> {
  await build({ logLevel: 'warn' });
  const folder = compressedBuild();
  const server = await startServer(folder);
  try {
    for (const route of routes.length > 0 ? routes : ROUTES) {
      const { categories, audits, environment } = await audit(server.url + route);
      report(`${route} machine's speed index during the run`, environment.benchmarkIndex);
      for (const [name, atLeast] of Object.entries(TARGETS)) {
        const { score, auditRefs } = categories[name]!;
        report(`${route} ${name}`, Math.round(score * 100), '', { atLeast });
        for (const { id, weight } of auditRefs) {
          const { title, score: earned, displayValue = '' } = audits[id]!;
          if (weight > 0 && earned < 0.9) console.log(`  ${title} ${displayValue}`);
        }
      }
    }
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
