import { spawn } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { freePort } from '../support/free-port.ts';
import { type Driver, requireProgram } from './driver.ts';

export const findWebKit = (): { driver: string; display: string } => ({
  driver: requireProgram(['WebKitWebDriver'], ['webkit2gtk-driver']),
  display: requireProgram(['xvfb-run'], ['xvfb', 'xauth']),
});

/** WebKitGTK's MiniBrowser on a virtual display, driven over classic WebDriver. */
export async function startWebKit(): Promise<Driver> {
  const { driver, display } = findWebKit();
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn(display, ['--auto-servernum', driver, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-child.pid!);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function connect() {
    await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
    return send('POST', 'session', { capabilities: { alwaysMatch: { browserName: 'MiniBrowser' } } });
  }

  const { sessionId, capabilities } = await connect().catch((error) => {
    stop();
    throw error;
  });
  const session = `session/${sessionId}`;

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => send('POST', `${session}/url`, { url }),
    reload: () => send('POST', `${session}/refresh`, {}),
    evaluate: (script, argument = '') =>
      send('POST', `${session}/execute/sync`, {
        script: `return (${script})(arguments[0])`,
        args: [argument],
      }),
    press(points) {
      const [start, ...rest] = points.map(({ x, y }) => ({
        type: 'pointerMove',
        x: Math.round(x),
        y: Math.round(y),
      }));
      const actions = [start, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
      return send('POST', `${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    screenshot: async (path) => writeFile(path, await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
