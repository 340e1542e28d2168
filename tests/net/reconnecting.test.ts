import { generate, type Packet } from 'mqtt-packet';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AWAY_MS } from '../../src/net/limits.ts';
import { type Device, openMqttChannel } from '../../src/net/mqtt-channel.ts';
import type { Connection } from '../../src/net/transport.ts';

const WELCOME: Packet = { cmd: 'connack', returnCode: 0, sessionPresent: false };
const LISTENING: Packet = { cmd: 'suback', messageId: 1, granted: [0] };

/** A channel on sockets that say only what the test has them say. */
function channelTo(relay = 'wss://example.org/', { isOffline = false, isForbidden = false } = {}) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const sockets: FakeSocket[] = [];
  const states: Connection[] = [];

  class FakeSocket {
    readonly OPEN = 1;
    readonly readyState = 1;
    readonly url: string;
    readonly send = vi.fn<(bytes: Uint8Array) => void>();
    readonly close = vi.fn();
    onopen = () => {};
    onclose = () => {};
    onmessage = (_: { data: unknown }) => {};

    constructor(url: string) {
      if (isForbidden) throw new DOMException('Not from a secure page.', 'SecurityError');
      this.url = url;
      sockets.push(this);
    }

    say(...packets: Packet[]) {
      for (const packet of packets) this.onmessage({ data: generate(packet) });
    }
  }

  const device = { Socket: FakeSocket as unknown as Device['Socket'], isOffline: () => isOffline };
  const channel = openMqttChannel(
    relay,
    't',
    { onPacket() {}, onConnection: (next) => states.push(next) },
    device,
  );
  vi.advanceTimersByTime(0);
  return { channel, sockets, states, first: sockets[0]! };
}

test('a socket that answers its pings is kept, and one that falls silent is replaced', () => {
  const { first, sockets, states } = channelTo();
  first.say(WELCOME, LISTENING);
  for (let ping = 0; ping < 10; ping++) {
    vi.advanceTimersByTime(3000);
    expect(first.send).toHaveBeenLastCalledWith(Uint8Array.from(generate({ cmd: 'pingreq' })));
    first.say({ cmd: 'pingresp' });
  }
  expect(states).toEqual(['connected']);

  vi.advanceTimersByTime(AWAY_MS - 1);
  expect(states.at(-1)).toBe('unreachable');
  vi.advanceTimersByTime(1000);
  sockets[1]!.say(WELCOME, LISTENING);
  first.onclose();
  expect(states).toEqual(['connected', 'unreachable', 'connected']);
});

test('a socket that is slow to open is waited for', () => {
  const { first, states } = channelTo();
  vi.advanceTimersByTime(8000);
  first.say(WELCOME, LISTENING);
  expect(states).toEqual(['connected']);
});

test.each<[string, Packet[]]>([
  ['a login', [{ ...WELCOME, returnCode: 5 }]],
  ['the topic', [WELCOME, { ...LISTENING, granted: [128] }]],
])('a broker that refuses %s is unreachable, and is tried again', (_, packets) => {
  const { first, sockets, states } = channelTo();
  first.say(...packets);
  vi.advanceTimersByTime(1000);
  expect(states).toEqual(['unreachable']);
  expect(first.close).toHaveBeenCalled();
  expect(sockets).toHaveLength(2);
});

test('a server that answers in text is unreachable', () => {
  const { first, states } = channelTo();
  first.onmessage({ data: 'hello' });
  expect(states).toEqual(['unreachable']);
});

test('an address that the browser forbids is unreachable', () => {
  expect(channelTo('ws://example.org/', { isForbidden: true }).states).toEqual(['unreachable']);
});

test('a device that is offline seldom tries, but does at once when told that it is back', () => {
  const { channel, first, sockets } = channelTo(undefined, { isOffline: true });
  first.onclose();
  vi.advanceTimersByTime(14_000);
  expect(sockets).toHaveLength(1);
  channel.reconnect();
  vi.advanceTimersByTime(2000);
  expect(sockets).toHaveLength(2);
});

test('a closed channel leaves no timer and opens no socket', () => {
  const { channel, first, sockets } = channelTo();
  first.onclose();
  channel.close();
  channel.reconnect();
  expect(vi.getTimerCount()).toBe(0);
  expect(sockets).toHaveLength(1);
});

test("an address's user name and password go in the login, not in the request", () => {
  const { first } = channelTo('wss://me:p%40ss@example.org:8084/mqtt?a=b');
  first.onopen();
  expect(first.url).toBe('wss://example.org:8084/mqtt?a=b');
  expect(Buffer.from(first.send.mock.calls[0]![0]).toString().endsWith('\0\x02me\0\x04p@ss')).toBe(true);
});
