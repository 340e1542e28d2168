import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const UI = join(import.meta.dirname, '../../src/ui');

// A style sheet stays loaded after its screen is left, so two that claim one name would depend on the order of visits.
test('no two style sheets claim the same class or animation', () => {
  const owners = new Map<string, string[]>();
  for (const file of readdirSync(UI, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.css')) continue;
    const claims = readFileSync(join(UI, file), 'utf8').match(/^(\.|@keyframes )[\w-]+(?=,| \{)/gm);
    for (const name of new Set(claims)) owners.set(name, [...(owners.get(name) ?? []), file]);
  }
  expect(owners.get('.button')).toEqual([join('kit', 'styles', 'controls.css')]);
  expect([...owners].filter(([, files]) => files.length > 1)).toEqual([]);
});
