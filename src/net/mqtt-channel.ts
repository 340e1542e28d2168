import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import { randomHex } from './random.ts';
import type { Channel, ChannelListener, Connection } from './types.ts';

/** Only what every broker has: MQTT 3.1.1, with nothing kept for a client that is away. */
const OPTIONS: IClientOptions = {
  protocolVersion: 4,
  clean: true,
  keepalive: 5,
  connectTimeout: 5000,
  // Each try has a client of its own.
  reconnectPeriod: 0,
  // The protocol repeats what still matters, and the rest is stale.
  queueQoSZero: false,
  // The library would otherwise make 65,536 buffers before its first write.
  writeCache: false,
};

/** Every broker must take an id of up to 23 letters and digits. */
const CLIENT_ID_BYTES = 11;

const RETRY_MS = 1000;

/** Browsers put off each socket for longer after many have failed, which would slow the return. */
const OFFLINE_RETRY_MS = 15_000;

/** Hears one topic of a broker, and keeps trying to for as long as it is open. */
export function openMqttChannel(
  relay: string,
  topic: string,
  listener: ChannelListener,
  isOffline = () => false,
): Channel {
  let connection: Connection = 'connecting';
  let client: MqttClient | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function report(next: Connection): void {
    if (next === connection) return;
    connection = next;
    listener.onConnection(next);
  }

  function retryLater(): void {
    clearTimeout(retry);
    retry = setTimeout(connect, isOffline() ? OFFLINE_RETRY_MS : RETRY_MS);
    report('unreachable');
  }

  function connect(): void {
    clearTimeout(retry);
    const stale = client;
    const opened = mqtt.connect(relay, { ...OPTIONS, clientId: randomHex(CLIENT_ID_BYTES) });
    const isCurrent = () => opened === client;
    client = opened;
    stale?.end(true);

    opened.on('close', () => isCurrent() && retryLater());
    opened.on('error', () => isCurrent() && retryLater());
    opened.on('message', (_, packet) => isCurrent() && listener.onPacket(packet));
    opened.on('connect', () => {
      opened.subscribe(topic, (error) => isCurrent() && (error ? retryLater() : report('connected')));
    });
  }

  connect();
  return {
    send(to, packet) {
      // The library takes any bytes, though its types name only Node's own kind.
      if (connection === 'connected') client?.publish(to, packet as Parameters<MqttClient['publish']>[1]);
    },
    reconnect() {
      if (!client) return;
      connect();
      if (connection === 'connected') report('connecting');
    },
    close() {
      clearTimeout(retry);
      const closing = client;
      client = null;
      // A farewell may still be on its way out.
      closing?.end(!closing.connected);
    },
  };
}
