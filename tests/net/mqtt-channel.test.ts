import { expect, onTestFinished, test, vi } from 'vitest';
import { networkFor } from '../../src/net/network.ts';
import type { Connection, OpenChannel } from '../../src/net/transport.ts';
import { startRelay } from '../relay/support.ts';
import { createParty } from './support/party.ts';
import { playOut } from './support/play.ts';
import { NODE, worldThrough } from './support/real-world.ts';
import { seedSecrets } from './support/simulation.ts';

const TOPIC = `shiftrummy/${'a'.repeat(32)}`;

async function relay(port?: number) {
  const started = await startRelay({}, port);
  onTestFinished(started.stop);
  return { ...started, ...worldThrough(started.address) };
}

function listen(open: OpenChannel) {
  const states: Connection[] = [];
  const packets: number[][] = [];
  const channel = open(TOPIC, {
    onConnection: (state) => states.push(state),
    onPacket: (packet) => packets.push([...packet]),
  });
  onTestFinished(channel.close);
  return { ...channel, states, packets };
}

test('a match goes on through the built-in relay when it restarts in mid-deal, and a farewell gets out', async () => {
  onTestFinished(seedSecrets('restart'));
  const world = await relay();
  const party = createParty(world);
  onTestFinished(party.close);
  const asha = await party.seat('Asha');
  await party.start();
  await party.host.client.play('c');

  await world.stop();
  await world.until(() => asha.client.connection.value === 'unreachable');
  await relay(world.port);
  await playOut(party, world);
  expect(asha.client.table.value?.count).toBe(party.storage.table.record?.moves.length);

  party.host.client.end();
  await world.until(() => asha.client.status.value === 'ended');
});

test('a page opens a fresh socket on coming into sight or online, until it is closed', async () => {
  const { address, until } = await relay();
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('WebSocket', NODE.Socket);
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const channel = listen(networkFor(address).openChannel);
  const isConnected = () => channel.states.at(-1) === 'connected';

  for (const event of ['visibilitychange', 'online']) {
    await until(isConnected);
    page.dispatchEvent(new Event(event));
    expect(channel.states.at(-1)).toBe('connecting');
  }
  await until(isConnected);
  channel.send(TOPIC, Uint8Array.of(1, 2));
  await until(() => channel.packets.length > 0);
  expect(channel.packets).toEqual([[1, 2]]);

  channel.close();
  page.dispatchEvent(new Event('online'));
  expect(isConnected()).toBe(true);
});
