import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };

/** Lays the package out as npm installs it, in a folder with a space in its name, and answers the bin's path. */
function installPackage(builtFiles: Record<string, string> = { 'index.html': 'the game' }) {
  const root = mkdtempSync(join(tmpdir(), 'shift rummy '));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of [
    'package.json',
    'src/cli/serve.js',
    ...packageJson.files.filter((each) => each !== 'dist'),
  ]) {
    cpSync(file, join(root, file), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'dist'));
  for (const [file, text] of Object.entries(builtFiles)) writeFileSync(join(root, 'dist', file), text);
  return join(root, 'src/cli/serve.js');
}

async function takePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address() as AddressInfo;
  return { holder, options: ['--host', '127.0.0.1', '--port', String(port)], port };
}

const run = (bin: string, ...options: string[]) =>
  spawnSync(process.execPath, [bin, ...options], { encoding: 'utf8', timeout: 30_000 });

test('serves the build, uncached, and nothing else of the package', async () => {
  const bin = installPackage({ 'index.html': 'the game', 'manifest.webmanifest': '{}' });
  const { holder, options, port } = await takePort();
  await once(holder.close(), 'close');
  const child = spawn(process.execPath, [bin, ...options], { cwd: tmpdir() });
  onTestFinished(() => void child.kill());
  const url = `http://127.0.0.1:${port}/`;
  expect(String(await once(child.stdout, 'data'))).toContain(url);

  const home = await fetch(url);
  expect(await home.text()).toBe('the game');
  expect(home.headers.get('cache-control')).toBe('no-cache');
  const manifest = await fetch(`${url}manifest.webmanifest`);
  expect(manifest.headers.get('content-type')).toBe('application/manifest+json');
  for (const path of ['missing.js', '..%2Fpackage.json', '%E0%A4%A']) {
    expect((await fetch(url + path)).status).toBe(404);
  }
});

test('says so when the port is in use', async () => {
  const { holder, options, port } = await takePort();
  onTestFinished(() => void holder.close());
  expect(run(installPackage(), ...options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

test('says how to build when there is no build', () => {
  expect(run(installPackage({}))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm run build'),
  });
});

test.each([
  ['--port=eighty', 'not "eighty"'],
  ['--port=70000', 'not "70000"'],
  ['--colour', '--colour'],
])('refuses %s and names the cause', (option, cause) => {
  expect(run(installPackage(), option)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test('--help names the fixed port', () => {
  expect(run(installPackage({}), '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('5713'),
  });
});
