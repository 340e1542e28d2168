import { type MqttChannel, openMqttChannel } from './mqtt-channel.ts';
import { ownRelayOf } from './relay-address.ts';
import type { Channel, Clock, Network } from './transport.ts';

export const realClock: Clock = {
  now: () => performance.now(),
  after(delay, job) {
    const timer = setTimeout(job, delay);
    return () => clearTimeout(timer);
  },
};

/** A phone can wake, or change networks, with a dead socket that still looks open. */
function reconnectingOnReturn(channel: MqttChannel): Channel {
  const listening = new AbortController();
  document.addEventListener('visibilitychange', () => document.hidden || channel.reconnect(), listening);
  addEventListener('online', channel.reconnect, listening);
  return {
    send: channel.send,
    close() {
      listening.abort();
      channel.close();
    },
  };
}

/** How this page reaches an invitation's relay. Nothing connects until a host or a guest is opened on it. */
export function networkFor(relay: string | null): Network {
  const address = relay ?? ownRelayOf(location.href);
  const device = { Socket: WebSocket, isOffline: () => !navigator.onLine };
  return {
    clock: realClock,
    openChannel: (topic, listener) => reconnectingOnReturn(openMqttChannel(address, topic, listener, device)),
  };
}
