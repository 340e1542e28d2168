import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { type Device, openMqttChannel } from '../../../src/net/mqtt-channel.ts';
import { realClock } from '../../../src/net/network.ts';
import type { Network } from '../../../src/net/transport.ts';
import type { World } from './simulation.ts';

const PATIENCE_MS = 45_000;

/** Node 20 has no WebSocket of its own. */
export const NODE: Device = { Socket: WebSocket as unknown as Device['Socket'], isOffline: () => false };

export const networkThrough = (relay: string): Network => ({
  clock: realClock,
  openChannel: (topic, listener) => openMqttChannel(relay, topic, listener, NODE),
});

/** The app's own MQTT channel, to a broker that the test has started. */
export function worldThrough(relay: string): World {
  return {
    network: networkThrough(relay),
    async until(condition) {
      const deadline = performance.now() + PATIENCE_MS;
      while (!condition()) {
        if (performance.now() > deadline) throw new Error(`Through ${relay} it never came to ${condition}.`);
        await sleep(2);
      }
    },
  };
}
