import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { attachRelay } from '../../src/relay/relay.js';
import { dist } from './build.ts';

// Hosts such as GitHub Pages put the game under a path, so the tests do too.
const SUB_PATH = '/games/shiftrummy';

export interface Server {
  readonly url: string;
  /** Every file asked for so far, relative to the build's folder. */
  readonly requests: readonly string[];
  /** Serves another build at the same address, as a release does. */
  publish(folder: string): void;
  /** Leaves requests for a file of the build unanswered, until the function that this gives back is called. */
  hold(file: string): () => void;
  /** Drops every request for these files, or for all, until the function that this gives back is called. */
  cut(files?: RegExp): () => void;
  /** Closes the port and every open connection. */
  stop(): Promise<void>;
}

const serve = (folder: string) => sirv(folder, { dev: true, gzip: true });

/** Serves a build on a free port of this machine: with the built-in relay, or else as a static host does. */
export async function startServer(folder = dist, { hasRelay = true } = {}): Promise<Server> {
  let files = serve(folder);
  const requests: string[] = [];
  const holds = new Map<string, Promise<void>>();
  let dropped: RegExp | undefined;
  const server = createServer();
  const relay = hasRelay ? await attachRelay(server, { path: `${SUB_PATH}/relay` }) : null;

  async function serveFile(request: IncomingMessage, response: ServerResponse) {
    if (!request.url?.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    const file = request.url.slice(1);
    if (dropped?.test(file)) return request.socket.destroy();
    requests.push(file);
    await holds.get(file);
    return files(request, response);
  }

  server.on('request', (request, response) => {
    const next = () => serveFile(request, response);
    return relay ? relay.describe(request, response, next) : next();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    requests,
    publish(nextFolder) {
      files = serve(nextFolder);
    },
    hold(file) {
      let release = () => {};
      holds.set(
        file,
        new Promise((resolve) => {
          release = resolve;
        }),
      );
      return release;
    },
    cut(pattern = /^/) {
      dropped = pattern;
      return () => {
        dropped = undefined;
      };
    },
    async stop() {
      if (!server.listening) return;
      relay?.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
