import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dist } from './build.ts';

// The bundler chooses the names of chunks, so tests find them by what they hold. Paths are relative to the build.

const scripts = () =>
  readdirSync(join(dist, 'assets'))
    .filter((file) => file.endsWith('.js'))
    .map((file) => `assets/${file}`);

const holds = (script: string, text: string) => readFileSync(join(dist, script), 'utf8').includes(text);

function theOnly(found: string[], description: string): string {
  if (found.length !== 1) throw new Error(`Expected one script ${description}, and found [${found}].`);
  return found[0]!;
}

export const scriptsNaming = (script: string) => scripts().filter((other) => holds(other, basename(script)));

const scriptWith = (text: string, among = scripts()) =>
  theOnly(
    among.filter((script) => holds(script, text)),
    `with "${text}"`,
  );

/** The script that starts the engine's worker. */
export const workerStarter = () => scriptWith('new Worker(new URL(');

export function workerEntry(): string {
  const starter = readFileSync(join(dist, workerStarter()), 'utf8');
  return `assets/${starter.match(/new Worker\(.*?([\w-]+\.js)/)![1]}`;
}

/** The one chunk that the worker loads with this text in it. The page's chunks may hold the same words. */
export function workerChunkWith(text: string): string {
  const entry = workerEntry();
  const loaded = scripts().filter((script) => holds(entry, basename(script)));
  return scriptWith(text, loaded);
}
