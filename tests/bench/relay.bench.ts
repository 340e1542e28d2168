import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomHex } from '../../src/net/random.ts';
import type { Channel } from '../../src/net/transport.ts';
import { networkThrough } from '../net/support/real-world.ts';
import { percentile, report } from './measure.ts';

const GUESTS = 3;

/** The kinds of packet that a table sends, by their sizes. A view is as large as late in a long deal. */
const BYTES = { move: 260, call: 210, heartbeat: 200, view: 4000 };

function packetOf(kind: keyof typeof BYTES, guest: number, sentAt = performance.now()): Buffer {
  const packet = Buffer.alloc(BYTES[kind], guest);
  packet.writeDoubleBE(sentAt, 1);
  return packet;
}

const read = (packet: Uint8Array) => ({ guest: packet[0]!, sentAt: Buffer.from(packet).readDoubleBE(1) });

/** Sends what a real table sends, through the app's own channel, with no cards in it. */
async function openTable(relay: string, tally: { delays: number[]; moves: number; drops: number }) {
  const [hostTopic, ...guestTopics] = Array.from({ length: GUESTS + 1 }, () => `shiftrummy/${randomHex(16)}`);

  const open = (topic: string, onPacket: (packet: Uint8Array) => void) =>
    new Promise<Channel>((resolve) => {
      const channel = networkThrough(relay).openChannel(topic, {
        onPacket,
        onConnection: (connection) => (connection === 'connected' ? resolve(channel) : tally.drops++),
      });
    });

  const host = await open(hostTopic!, (packet) => {
    const { guest, sentAt } = read(packet);
    if (packet.length === BYTES.move)
      for (const topic of guestTopics) host.send(topic, packetOf('view', guest, sentAt));
    host.send(guestTopics[guest]!, packetOf('heartbeat', guest));
  });
  const timeView = (packet: Uint8Array) =>
    packet.length === BYTES.view && tally.delays.push(performance.now() - read(packet).sentAt);
  const guests = await Promise.all(guestTopics.map((topic) => open(topic, timeView)));

  return {
    /** Each second one guest moves, and every guest calls for a heartbeat. */
    async play(seconds: number, start: number): Promise<void> {
      for (let second = 0; second < seconds; second++) {
        await sleep(Math.max(0, start + 1000 * second - performance.now()));
        guests[second % GUESTS]!.send(hostTopic!, packetOf('move', second % GUESTS));
        tally.moves++;
        for (const [guest, channel] of guests.entries()) channel.send(hostTopic!, packetOf('call', guest));
      }
    },
    close() {
      for (const channel of [host, ...guests]) channel.close();
    },
  };
}

async function usageOf(relay: ChildProcess) {
  relay.send('usage');
  const [{ maxRSS, userCPUTime, systemCPUTime }] = await once(relay, 'message');
  return { megabytes: (maxRSS * 1024) / 1e6, busySeconds: (userCPUTime + systemCPUTime) / 1e6 };
}

async function measure(kind: 'built-in' | 'plain-aedes', count: number, seconds: number): Promise<void> {
  const relay = fork(join(import.meta.dirname, 'relay-process.js'), [kind], { execArgv: [] });
  const [{ port }] = await once(relay, 'message');
  const tally = { delays: [] as number[], moves: 0, drops: 0 };
  const tables: Awaited<ReturnType<typeof openTable>>[] = [];
  while (tables.length < count) tables.push(await openTable(`ws://127.0.0.1:${port}/relay`, tally));

  const before = await usageOf(relay);
  const start = performance.now();
  await Promise.all(tables.map((table, index) => table.play(seconds, start + (1000 * index) / count)));
  const after = await usageOf(relay);
  await sleep(1000);
  for (const table of tables) table.close();
  relay.kill();

  console.log(`\n${kind}, ${count} × ${GUESTS + 1} seats for ${seconds} s`);
  report('views delivered', tally.delays.length, '', { atLeast: tally.moves * GUESTS });
  report('connections dropped', tally.drops);
  report('peak memory', after.megabytes, 'MB', { atMost: 300 });
  report('share of one core', (100 * (after.busySeconds - before.busySeconds)) / seconds, '%');
  report('from a move to its view, through the host: median', percentile(tally.delays, 0.5), 'ms');
  report('95th percentile', percentile(tally.delays, 0.95), 'ms');
}

/** The built-in relay under load, beside the same broker with no limits, and beside itself with one table. */
export async function run([tables = '200', seconds = '60']: string[]) {
  await measure('built-in', Number(tables), Number(seconds));
  await measure('plain-aedes', Number(tables), Number(seconds));
  await measure('built-in', 1, Number(seconds));
}
