import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../support/free-port.ts';
import { findServer, recipe, type Sandbox } from './sandbox.ts';

// Each starts what docs/developers/hosting.md describes, on 127.0.0.1.

const CERTIFICATES = '/etc/ssl/shiftrummy';

const freeAddress = async () => `127.0.0.1:${await freePort()}`;

export async function startMosquitto(sandbox: Sandbox, scheme: 'ws' | 'wss') {
  const port = await freePort();
  const acl = '/etc/mosquitto/shiftrummy.acl';
  sandbox.makeCertificate();
  const secure = recipe('# /etc/mosquitto/conf.d', {
    [acl]: sandbox.write('acl', recipe(`# ${acl}`)),
    'listener 1883 ': `listener ${await freePort()} `,
    'listener 8084\n': `listener ${port} 127.0.0.1\n`,
    [CERTIFICATES]: sandbox.folder,
  });
  const settings = scheme === 'wss' ? secure : secure.replace(/^(cert|key)file .*/gm, '');
  const file = sandbox.write('mosquitto.conf', `user ${userInfo().username}\n${settings}`);
  const service = await sandbox.run(findServer('mosquitto'), ['-c', file], port);
  return { ...service, address: `${scheme}://127.0.0.1:${port}/` };
}

export async function startNatsCluster(sandbox: Sandbox) {
  const routes = [await freeAddress(), await freeAddress(), await freeAddress()];

  async function startNode(route: string, index: number) {
    const port = await freePort();
    const settings = recipe('# nats.conf', {
      'server_name: one': `server_name: node${index}`,
      '/var/lib/nats': join(sandbox.folder, `store${index}`),
      '10.0.0.1:4222': await freeAddress(),
      '10.0.0.1:1883': await freeAddress(),
      '10.0.0.1:8080': `127.0.0.1:${port}`,
      'listen: 10.0.0.1:6222': `listen: ${route}`,
      ...Object.fromEntries(routes.map((each, at) => [`10.0.0.${at + 1}:6222`, each])),
    });
    const file = sandbox.write(`node${index}.conf`, settings);
    const service = await sandbox.run(findServer('nats-server'), ['-c', file], port);
    return { ...service, address: `ws://127.0.0.1:${port}/mqtt` };
  }

  return Promise.all(routes.map(startNode));
}

/** The `bin` behind nginx. Answers the site's address. */
export async function startOwnServer(sandbox: Sandbox): Promise<string> {
  const [gamePort, port] = [await freePort(), await freePort()];
  const bin = join(import.meta.dirname, '../../../src/cli/serve.js');
  await sandbox.run(process.execPath, [bin, '--host', '127.0.0.1', '--port', `${gamePort}`], gamePort);

  sandbox.makeCertificate();
  const server = recipe('server {', {
    'listen 443': `listen 127.0.0.1:${port}`,
    '127.0.0.1:5713': `127.0.0.1:${gamePort}`,
    [CERTIFICATES]: sandbox.folder,
  });
  const ownFolders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const file = sandbox.write(
    'nginx.conf',
    `daemon off; master_process off; pid nginx.pid; user ${userInfo().username}; events {}
    http { access_log off; ${ownFolders.join(' ')} ${server} }`,
  );
  await sandbox.run(findServer('nginx'), ['-p', sandbox.folder, '-e', 'stderr', '-c', file], port);
  return `https://127.0.0.1:${port}/`;
}
