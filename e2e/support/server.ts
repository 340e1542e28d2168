import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export const dist = join(import.meta.dirname, '../../dist');

// Hosts such as GitHub Pages put the game under a path, so the tests do too.
const subPath = '/games/shiftrummy';

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Serves a build on a free port of this machine. */
export async function startServer(folder = dist) {
  let files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${subPath}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(subPath.length);
    requests.push(request.url.slice(1));
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${subPath}/`,
    /** Every file asked for so far, relative to the build's folder. */
    requests,
    /** Serves another build at the same address, as a release does. */
    publish(nextFolder: string) {
      files = sirv(nextFolder, { dev: true });
    },
    /** Closes the port and every open connection. */
    async stop() {
      if (!server.listening) return;
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
