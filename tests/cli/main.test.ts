import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verbs.ts';

const CLI = ['--import', 'tsx', 'src/cli/main.ts'];

const run = (words: string[], input = '') =>
  spawnSync(process.execPath, [...CLI, ...words], { input, encoding: 'utf8' });

test('answers each line before the next is sent', async () => {
  const child = spawn(process.execPath, [...CLI, 'meld']);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const [tiles, score] of [
    ['8H x3 TS', 75],
    ['AS 2D 3C', 6],
  ]) {
    child.stdin.write(`${JSON.stringify({ tiles })}\n`);
    expect(JSON.parse((await answers.next()).value)).toMatchObject({ kind: 'run', score });
  }
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('skips blank lines, serves the lines after a bad one, and then exits with 1', () => {
  const { stdout, status } = run(
    ['meld'],
    '\uFEFF{"tiles":"5S 5H"}\r\n\r\n  \n{"tiles"\n[]\n{"tiles":"5S 5H 5D"}',
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { kind: null },
    { error: expect.stringContaining('JSON') },
    { error: 'a request must be a JSON object' },
    { kind: 'set', score: 15 },
  ]);
  expect(status).toBe(1);
});

test('--help lists every verb', () => {
  const { stdout, status } = run(['--help']);
  for (const verb of Object.keys(VERBS)) expect(stdout).toContain(`\n  ${verb} `);
  expect(status).toBe(0);
});

test('an unknown verb is named, with exit status 2', () => {
  expect(run(['toString'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no verb "toString"'),
  });
});
