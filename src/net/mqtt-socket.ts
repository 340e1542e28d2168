import { LARGEST_HOST_PACKET } from './limits.ts';
import * as mqtt from './mqtt-packets.ts';
import { randomHex } from './random.ts';

/** Every broker must take an id of up to 23 letters and digits. */
const CLIENT_ID_BYTES = 11;

/** What the broker is promised: a hidden tab's timers may run only once a minute. */
const KEEPALIVE_SECONDS = 60;

const PING_MS = 1500;

/**
 * A socket counts as dead when it has been silent at this many pings in a row. That is sooner than `AWAY_MS`, so the
 * silence is not blamed on the host. Opening one takes several round trips, and is given longer.
 */
const MOST_SILENCES = { opening: 6, listening: 3 };

/** Past this the socket is given up, sooner than gather what could be 256 MB. */
const LONGEST_PACKET = 2 * LARGEST_HOST_PACKET;

interface SocketListener {
  onListening(): void;
  onPacket(packet: Uint8Array): void;
  /** Refused, closed or silent. Nothing follows it. */
  onLost(): void;
}

export interface MqttSocket {
  send(topic: string, packet: Uint8Array): void;
  /** The listener hears no more. What was sent before still goes out. */
  close(): void;
}

/** One try at hearing one topic. Throws if the browser forbids the address. */
export function openMqttSocket(
  relay: string,
  topic: string,
  listener: SocketListener,
  Socket: typeof WebSocket,
): MqttSocket {
  const { origin, pathname, search, username, password } = new URL(relay);
  const account = { username: decodeURIComponent(username), password: decodeURIComponent(password) };
  const socket = new Socket(`${origin}${pathname}${search}`, 'mqtt');
  const read = mqtt.createPacketReader(LONGEST_PACKET);
  const pinging = setInterval(ping, PING_MS);
  let silences = 0;
  let mostSilences = MOST_SILENCES.opening;
  let isClosed = false;

  function write(bytes: Uint8Array<ArrayBuffer>): void {
    if (socket.readyState === socket.OPEN) socket.send(bytes);
  }

  function ping(): void {
    silences++;
    if (silences < mostSilences) write(mqtt.pingPacket());
    else lose();
  }

  function take(packet: mqtt.Packet): void {
    const { connack, suback, publish } = mqtt.TYPE;
    if (isClosed) return;
    if (packet.type === publish) listener.onPacket(mqtt.payloadOf(packet));
    if (packet.type !== connack && packet.type !== suback) return;
    if (!mqtt.isGranted(packet)) lose();
    else if (packet.type === connack) write(mqtt.subscribePacket(topic));
    else startListening();
  }

  function startListening(): void {
    mostSilences = MOST_SILENCES.listening;
    listener.onListening();
  }

  function close(): void {
    isClosed = true;
    clearInterval(pinging);
    write(mqtt.disconnectPacket());
    socket.close();
  }

  function lose(): void {
    if (isClosed) return;
    close();
    listener.onLost();
  }

  socket.binaryType = 'arraybuffer';
  socket.onclose = lose;
  socket.onerror = lose;
  socket.onopen = () => {
    write(
      mqtt.connectPacket({
        ...account,
        clientId: randomHex(CLIENT_ID_BYTES),
        keepaliveSeconds: KEEPALIVE_SECONDS,
      }),
    );
  };
  socket.onmessage = ({ data }) => {
    silences = 0;
    const packets = typeof data === 'string' ? null : read(new Uint8Array(data));
    if (packets) packets.forEach(take);
    else lose();
  };
  return { close, send: (to, packet) => write(mqtt.publishPacket(to, packet)) };
}
