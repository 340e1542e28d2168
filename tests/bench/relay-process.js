// One relay in a process of its own, with no TypeScript loader, so that its memory can be told apart.
import { createServer } from 'node:http';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { attachRelay } from '../../src/relay/relay.js';

const server = createServer();
if (process.argv[2] === 'built-in') await attachRelay(server);
else {
  const broker = await Aedes.createBroker();
  new WebSocketServer({ server }).on('connection', (socket) => broker.handle(createWebSocketStream(socket)));
}

server.listen(0, '127.0.0.1', () => process.send(server.address()));
process.on('message', () => process.send(process.resourceUsage()));
process.on('disconnect', () => process.exit());
