#!/usr/bin/env node
// Plain JavaScript, because Node runs this file straight from the installed package.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { describeReach, siteAt } from '../relay/addresses.js';
import { attachRelay } from '../relay/relay.js';

const dist = fileURLToPath(new URL('../../dist/', import.meta.url));

/** @type {{ config: { port: number } }} */
const { config } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const usage = `Usage: shiftrummy [--port NUMBER] [--host NAME]

Serves the game, and the relay for a table across phones, until you press Ctrl+C.

  --port  default ${config.port}; a browser keeps separate saves for each port
  --host  default localhost; 0.0.0.0 lets phones on your network connect`;

/** @type {(message: string, status?: number) => never} */
const fail = (message, status = 1) => {
  console.error(message);
  process.exit(status);
};

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: 'string', default: String(config.port) },
        host: { type: 'string', default: 'localhost' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    const port = Number(values.port);
    if (!/^\d+$/.test(values.port) || port < 1 || port > 65_535) {
      throw new Error(`The port must be a number from 1 to 65535, not "${values.port}".`);
    }
    return { ...values, port };
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${usage}`, 2);
  }
}

/** @param {{ host: string, port: number }} address */
async function serve({ host, port }) {
  if (!existsSync(`${dist}index.html`)) fail(`There is no built game in ${dist}. Run "npm run build" first.`);
  const site = siteAt(host === '0.0.0.0' || host === '::' ? 'localhost' : host, port);
  const server = createServer();
  const relay = await attachRelay(server);

  // `dev` looks files up on each request, so a new build can replace the old while this runs.
  const files = sirv(dist, { dev: true, etag: true });

  server
    .on('request', (request, response) => relay.describe(request, response, () => files(request, response)))
    .on('error', (/** @type {NodeJS.ErrnoException} */ error) =>
      fail(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is in use. If ShiftRummy is already running, open ${site}.\n` +
              'Otherwise free the port, or choose another with --port: saves do not follow to another port.'
          : `Cannot serve at ${site}: ${error.message}`,
      ),
    )
    .listen(port, host, () =>
      console.log(`ShiftRummy is at ${site} (Ctrl+C stops it)\n${describeReach(relay.reach())}`),
    );
}

const options = readOptions();
if (options.help) console.log(usage);
else await serve(options);
