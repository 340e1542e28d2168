import { describeReach } from './addresses.js';
import { attachRelay } from './relay.js';

/** @import { Server } from 'node:http' */
/** @import { Plugin, PreviewServer, ViteDevServer } from 'vite' */

/** @param {ViteDevServer | PreviewServer} vite */
async function addRelay(vite) {
  // Vitest runs Vite with no web server.
  if (!vite.httpServer) return;
  const server = /** @type {Server} */ (vite.httpServer);
  const relay = await attachRelay(server);
  vite.middlewares.use(relay.describe);
  server.on('close', relay.close);

  const { printUrls } = vite;
  vite.printUrls = () => {
    printUrls();
    vite.config.logger.info(`\n${describeReach(relay.reach())}`);
  };
}

/**
 * Gives `npm run dev` and `npm start` the built-in relay.
 * @type {Plugin}
 */
export const builtInRelay = {
  name: 'built-in-relay',
  configureServer: addRelay,
  configurePreviewServer: addRelay,
};
