import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');

export const dist = join(root, 'dist');

/** Holds the hash of the sources of the build beside it. Any other build empties the folder, and so removes it. */
export const STAMP = '.sources';

const SOURCE_FOLDERS = ['src', 'public'];

/** Every file at the top counts too: the page, the lockfile and the settings of the tools are there. */
function hashOfSources(): string {
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...readdirSync(root), ...nested].sort()) {
    const file = join(root, path);
    if (statSync(file).isFile()) hash.update(`${path}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** Makes the production build, unless the one that is there was made from the sources as they are now. */
export function buildIfStale(): void {
  const stamp = join(dist, STAMP);
  const sources = hashOfSources();
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  // No test may reach a relay that it did not start.
  const env = { ...process.env, VITE_RELAY: '' };
  execSync('npm run --silent build -- --logLevel warn', { cwd: root, env, stdio: 'inherit' });
  writeFileSync(stamp, sources);
}
