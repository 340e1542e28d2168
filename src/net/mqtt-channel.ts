import { type MqttSocket, openMqttSocket } from './mqtt-socket.ts';
import type { Channel, ChannelListener, Connection } from './transport.ts';

export interface Device {
  readonly Socket: typeof WebSocket;
  isOffline(): boolean;
}

export interface MqttChannel extends Channel {
  /** Opens a fresh socket now. */
  reconnect(): void;
}

const RETRY_MS = 1000;

/** Browsers put off each socket for longer after many have failed, which would slow the return. */
const OFFLINE_RETRY_MS = 15_000;

/** Hears one topic of a broker, and keeps trying to for as long as it is open. */
export function openMqttChannel(
  relay: string,
  topic: string,
  listener: ChannelListener,
  device: Device,
): MqttChannel {
  let connection: Connection = 'connecting';
  let socket: MqttSocket | undefined;
  let nextTry = setTimeout(connect);
  let isClosed = false;

  function report(next: Connection): void {
    if (next === connection) return;
    connection = next;
    listener.onConnection(next);
  }

  function onLost(): void {
    nextTry = setTimeout(connect, device.isOffline() ? OFFLINE_RETRY_MS : RETRY_MS);
    report('unreachable');
  }

  function hangUp(): void {
    clearTimeout(nextTry);
    socket?.close();
    socket = undefined;
  }

  function connect(): void {
    hangUp();
    const onListening = () => report('connected');
    try {
      socket = openMqttSocket(
        relay,
        topic,
        { onListening, onLost, onPacket: listener.onPacket },
        device.Socket,
      );
    } catch {
      onLost();
    }
  }

  return {
    send(to, packet) {
      // Nothing is queued: the protocol repeats what still matters, and the rest would be stale.
      if (connection === 'connected') socket?.send(to, packet);
    },
    reconnect() {
      if (isClosed) return;
      connect();
      if (connection === 'connected') report('connecting');
    },
    close() {
      isClosed = true;
      hangUp();
    },
  };
}
