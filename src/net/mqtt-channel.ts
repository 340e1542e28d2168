import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import { randomHex } from './random.ts';
import type { Channel, ChannelListener, Connection } from './types.ts';

/** Only what every broker has: MQTT 3.1.1, with nothing kept for a client that is away. */
const OPTIONS: IClientOptions = {
  protocolVersion: 4,
  clean: true,
  keepalive: 5,
  connectTimeout: 5000,
  reconnectPeriod: 500,
  // A broker that is starting up may refuse at first.
  reconnectOnConnackError: true,
  // The protocol repeats what still matters, and the rest is stale.
  queueQoSZero: false,
  resubscribe: false,
  // The library would otherwise make 65,536 buffers before its first write.
  writeCache: false,
};

/** Every broker must take an id of up to 23 letters and digits. */
const CLIENT_ID_BYTES = 11;

/** Hears one topic of a broker, and keeps trying to for as long as it is open. */
export function openMqttChannel(relay: string, topic: string, listener: ChannelListener): Channel {
  let connection: Connection = 'connecting';
  let client: MqttClient | null = connect();

  function report(next: Connection): void {
    if (next === connection) return;
    connection = next;
    listener.onConnection(next);
  }

  function connect(): MqttClient {
    const opened = mqtt.connect(relay, { ...OPTIONS, clientId: randomHex(CLIENT_ID_BYTES) });
    const reportIfCurrent = (next: Connection) => opened === client && report(next);
    opened.on('connect', () => {
      opened.subscribe(topic, (error) => reportIfCurrent(error ? 'unreachable' : 'connected'));
    });
    opened.on('close', () => reportIfCurrent('unreachable'));
    opened.on('message', (_, packet) => opened === client && listener.onPacket(packet));
    return opened;
  }

  return {
    send(to, packet) {
      // The library takes any bytes, though its types name only Node's own kind.
      if (connection === 'connected') client?.publish(to, packet as Parameters<MqttClient['publish']>[1]);
    },
    reconnect() {
      if (!client) return;
      const stale = client;
      client = connect();
      stale.end(true);
      if (connection === 'connected') report('connecting');
    },
    close() {
      const closing = client;
      client = null;
      // A farewell may still be on its way out.
      closing?.end(!closing.connected);
    },
  };
}
