import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { attachRelay } from '../../src/relay/relay.js';

/** The built-in relay by itself, on this machine only. */
export async function startRelay(options?: Parameters<typeof attachRelay>[1], wantedPort = 0) {
  const server = createServer();
  const relay = await attachRelay(server, options);
  server.on('request', (request, response) =>
    relay.describe(request, response, () => response.writeHead(404).end()),
  );
  await once(server.listen(wantedPort, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    port,
    site: `http://127.0.0.1:${port}/`,
    address: `ws://127.0.0.1:${port}/relay`,
    async stop() {
      if (!server.listening) return;
      relay.close();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
