import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { requireProgram } from '../driver.ts';

/** Each is the name of a program and of its Debian package. */
export const SERVERS = ['mosquitto', 'nats-server', 'nginx', 'openssl'] as const;

export const findServer = (name: (typeof SERVERS)[number]): string => requireProgram([name], [name]);

const MANUAL = join(import.meta.dirname, '../../../docs/developers/hosting.md');

/** The manual's block of code that starts with this text, with the test's own ports and paths put in. */
export function recipe(start: string, replacements: Record<string, string> = {}): string {
  const blocks = readFileSync(MANUAL, 'utf8').split(/^```.*\n/m);
  let text = blocks.find((block) => block.startsWith(start));
  if (text === undefined) throw new Error(`The manual has no block that starts with "${start}".`);
  for (const [printed, used] of Object.entries(replacements)) {
    // A replacement that found nothing could leave a server listening beyond this machine.
    expect(text).toContain(printed);
    text = text.replaceAll(printed, used);
  }
  return text;
}

export interface Service {
  start(): Promise<void>;
  /** With no chance to say goodbye. */
  kill(): Promise<void>;
}

async function knock(port: number): Promise<void> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
}

function createSandbox(folder: string) {
  mkdirSync(folder, { recursive: true });
  const services: Service[] = [];

  return {
    folder,

    write(name: string, text: string): string {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },

    /** Leaves `fullchain.pem` and `privkey.pem` in the folder. */
    makeCertificate(): void {
      const request =
        'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -out fullchain.pem -keyout privkey.pem';
      execFileSync(findServer('openssl'), request.split(' '), { cwd: folder, stdio: 'ignore' });
    },

    /** Resolves once the program listens on the port. */
    async run(program: string, options: string[], port: number): Promise<Service> {
      let child: ChildProcess;
      const service = {
        async start() {
          let log = '';
          child = spawn(program, options, { stdio: ['ignore', 'ignore', 'pipe'] });
          child.stderr?.on('data', (text) => {
            log += text;
          });
          const listens = () => knock(port).catch(() => Promise.reject(new Error(`${program} said: ${log}`)));
          await expect(listens).toPass({ timeout: 30_000, intervals: [50] });
        },
        async kill() {
          if (child.kill('SIGKILL')) await once(child, 'exit');
        },
      };
      services.push(service);
      await service.start();
      return service;
    },

    close: () => Promise.all(services.map((service) => service.kill())),
  };
}

export type Sandbox = ReturnType<typeof createSandbox>;

/** Gives a test a folder, and ends the programs that it starts there. */
export const test = base.extend<{ sandbox: Sandbox }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  sandbox: async ({}, use, { outputDir }) => {
    const sandbox = createSandbox(outputDir);
    await use(sandbox);
    await sandbox.close();
  },
});
