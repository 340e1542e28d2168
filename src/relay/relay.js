// This folder is plain JavaScript, because Node runs it straight from the installed package.
import { WebSocketServer } from 'ws';
import { isLoopback, reachOf } from './addresses.js';
import { createBroker } from './broker.js';
import { LIMITS } from './limits.js';

/** @import { IncomingMessage, Server, ServerResponse } from 'node:http' */
/** @import { AddressInfo } from 'node:net' */
/** @import { Reach } from './addresses.js' */

/** Room in a frame for a message's topic and header. */
const HEADER_BYTES = 64;

/**
 * A proxy connects from this computer too, but on behalf of someone who has no business with its network.
 * @param {IncomingMessage} request
 */
const isFromThisComputer = ({ socket, headers }) =>
  isLoopback(socket.remoteAddress ?? '') &&
  /^(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\])(:\d+)?$/.test(headers.host ?? '') &&
  !headers['x-forwarded-for'];

/**
 * Makes a web server the relay of tables across phones. It leaves the sockets of other paths alone.
 * @param {Server} server
 * @param {{ path?: string, limits?: typeof LIMITS, reach?: () => Reach }} options
 */
export async function attachRelay(server, options = {}) {
  const { path = '/relay', limits = LIMITS } = options;
  const { reach = () => reachOf(/** @type {AddressInfo} */ (server.address())) } = options;
  const broker = await createBroker(limits);
  const sockets = new WebSocketServer({
    noServer: true,
    path,
    maxPayload: limits.messageBytes + HEADER_BYTES,
  });

  server.on('upgrade', (request, socket, head) => {
    if (!sockets.shouldHandle(request)) {
      if (server.listenerCount('upgrade') === 1) socket.destroy();
    } else if (sockets.clients.size >= limits.connections) socket.destroy();
    else sockets.handleUpgrade(request, socket, head, broker.accept);
  });

  return {
    reach,

    /**
     * Middleware. By a plain request to the relay's path, a page learns that its site has a relay.
     * @type {(request: IncomingMessage, response: ServerResponse, next: () => void) => void}
     */
    describe(request, response, next) {
      if (!sockets.shouldHandle(request)) return next();
      const told = isFromThisComputer(request) ? reach() : { addresses: [], whyNone: null };
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      response.end(JSON.stringify({ relay: 'shiftrummy', ...told }));
    },

    /** A web server does not close the sockets that it has handed over. */
    close() {
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
      broker.close();
    },
  };
}
