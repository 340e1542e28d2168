import { once } from 'node:events';
import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LARGEST_HOST_PACKET } from '../../src/net/limits.ts';
import { createAllowance, LIMITS } from '../../src/relay/limits.js';
import { startRelay } from './support.ts';

const TOPIC = `shiftrummy/${'a'.repeat(32)}`;
const OTHER_TOPIC = `shiftrummy/${'b'.repeat(32)}`;

const closing = (client: MqttClient) => new Promise<void>((resolve) => client.once('close', resolve));

const nextMessage = (client: MqttClient) =>
  new Promise<Buffer>((resolve) => client.once('message', (_, payload) => resolve(payload)));

/** A relay with one client that listens to `TOPIC`. */
async function relayWith(limits: Partial<typeof LIMITS> = {}) {
  const relay = await startRelay({ limits: { ...LIMITS, ...limits } });
  onTestFinished(relay.stop);

  async function connect(options?: IClientOptions) {
    const client = await mqtt.connectAsync(relay.address, { reconnectPeriod: 0, ...options }, false);
    onTestFinished(() => void client.end(true));
    return client;
  }

  async function openSocket() {
    const socket = new WebSocket(relay.address, 'mqtt');
    await once(socket, 'open');
    return socket;
  }

  const reader = await connect();
  await reader.subscribeAsync(TOPIC);
  return { ...relay, connect, openSocket, reader };
}

test("passes on the game's largest packet, to its topic alone", async () => {
  const { connect, reader } = await relayWith();
  const sender = await connect();
  sender.publish(OTHER_TOPIC, 'not yours');
  sender.publish(TOPIC, Buffer.alloc(LARGEST_HOST_PACKET));
  expect((await nextMessage(reader)).length).toBe(LARGEST_HOST_PACKET);
});

test.each<[string, (client: MqttClient) => unknown]>([
  ['listens to everything', (client) => client.subscribe('#')],
  ['listens with a wildcard', (client) => client.subscribe('shiftrummy/+')],
  ["listens to the broker's own topics", (client) => client.subscribe('$SYS/x')],
  ['listens to two topics', (client) => client.subscribe([TOPIC, OTHER_TOPIC])],
  ["sends on another app's topic", (client) => client.publish('lights/on', 'x')],
  ['asks for a message to be kept', (client) => client.publish(TOPIC, 'x', { retain: true })],
  ['asks for assured delivery', (client) => client.publish(TOPIC, 'x', { qos: 1 })],
  ['sends a byte too many', (client) => client.publish(TOPIC, Buffer.alloc(LIMITS.messageBytes + 1))],
  ['sends a frame far too large', (client) => client.publish(TOPIC, Buffer.alloc(2 * LIMITS.messageBytes))],
])('closes a client that %s, and carries on', async (_, misbehave) => {
  const { connect, reader } = await relayWith();
  const first = nextMessage(reader);
  const client = await connect();
  misbehave(client);
  await closing(client);
  (await connect()).publish(TOPIC, 'next');
  expect(String(await first)).toBe('next');
});

test.each<IClientOptions>([
  { will: { topic: TOPIC, payload: 'x' } },
  { clean: false, clientId: 'kept' },
  { keepalive: 0 },
  { keepalive: LIMITS.keepaliveSeconds + 1 },
])('refuses a client that connects with %o', async (options) => {
  const { connect } = await relayWith();
  await expect(connect(options)).rejects.toThrow();
});

test.each([{ messagesPerSecond: 3 }, { bytesPerSecond: 3500 }])('stops a flood past %o', async (limits) => {
  const { connect, reader } = await relayWith(limits);
  const heard: string[] = [];
  reader.on('message', (_, payload) => heard.push(String(payload)));
  const flooder = await connect();
  for (let each = 0; each < 50; each++) flooder.publish(TOPIC, 'x'.repeat(1000));
  await closing(flooder);
  (await connect()).publish(TOPIC, 'last');
  await vi.waitUntil(() => heard.includes('last'), 30_000);
  expect(heard.indexOf('last')).toBeLessThanOrEqual(3);
});

test('an allowance is renewed each second', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const spend = createAllowance(2);
  expect([spend(), spend(), spend()]).toEqual([true, true, false]);
  vi.advanceTimersByTime(1000);
  expect(spend(2)).toBe(true);
});

test('refuses a connection past the limit, until another has gone', async () => {
  const { connect, reader } = await relayWith({ connections: 1 });
  await expect(connect()).rejects.toThrow();
  await reader.endAsync();
  expect((await vi.waitFor(connect, 30_000)).connected).toBe(true);
});

test('closes a socket that speaks no MQTT, and opens none on another path', async () => {
  const { openSocket, address } = await relayWith();
  const socket = await openSocket();
  socket.send(Buffer.from([0, 0]));
  await once(socket, 'close');
  await expect(once(new WebSocket(`${address}s`), 'open')).rejects.toThrow();
});

test('closes a socket that says nothing', async () => {
  const { address, stop } = await startRelay({ limits: { ...LIMITS, greetingMs: 20 } });
  onTestFinished(stop);
  const [code] = await once(new WebSocket(address, 'mqtt'), 'close');
  expect(code).toBe(1006);
});

test('does not gather an endless message that comes in small frames', async () => {
  const { openSocket } = await relayWith({ messageBytes: 1000, greetingMs: 600_000 });
  const socket = await openSocket();
  const publishOf256Megabytes = [0x30, 0xff, 0xff, 0xff, 0x7f];
  socket.send(Buffer.from(publishOf256Megabytes));
  for (let frame = 0; frame < 10; frame++) socket.send(Buffer.alloc(1000));
  const [code] = await once(socket, 'close');
  expect(code).toBe(1006);
});

test('a frozen reader is closed, and holds up neither its sender nor another reader', async () => {
  // With no timeout to fall back on, any wait for the frozen reader would be for ever.
  const unhurried = { greetingMs: 600_000, bytesPerSecond: Infinity, messagesPerSecond: Infinity };
  const { connect, reader, address } = await relayWith(unhurried);
  const socket = new WebSocket(address, 'mqtt');
  const frozen = await connect({ createWebsocket: () => socket });
  await frozen.subscribeAsync(TOPIC);
  socket.pause();

  // More than the system's own buffers hold.
  const sender = await connect();
  for (let each = 0; each < 3000; each++) {
    sender.publish(TOPIC, Buffer.alloc(4000, each));
    expect((await nextMessage(reader))[0]).toBe(each % 256);
  }
  socket.resume();
  await closing(frozen);
});
