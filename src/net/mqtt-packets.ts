import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// The few packets of MQTT 3.1.1 that QoS 0 needs. MQTT.js would be a fifth of the whole app, and
// u8-mqtt-packet 0.4 holds back short packets after a long one has come in two frames.

/** The high four bits of a packet's first byte. */
export const TYPE = {
  connect: 1,
  connack: 2,
  publish: 3,
  subscribe: 8,
  suback: 9,
  ping: 12,
  disconnect: 14,
} as const;

const PROTOCOL_LEVEL = 4;
const CONNECT_FLAGS = { cleanSession: 0x02, password: 0x40, username: 0x80 };
const SUBSCRIBE_FLAGS = 0x02;

/** A length is written in base 128, lowest digit first, with this added to every digit but the last. */
const MORE = 128;
const LONGEST_HEADER = 5;

type Bytes = Uint8Array<ArrayBuffer>;

export interface Packet {
  readonly type: number;
  readonly body: Uint8Array;
}

interface Login {
  readonly clientId: string;
  readonly keepaliveSeconds: number;
  /** Either may be empty. */
  readonly username: string;
  readonly password: string;
}

const twoBytes = (value: number): Uint8Array => Uint8Array.of(value >> 8, value & 0xff);

const lengthDigits = (length: number): number[] =>
  length < MORE ? [length] : [(length % MORE) + MORE, ...lengthDigits(Math.floor(length / MORE))];

function text(value: string): Uint8Array {
  const bytes = utf8ToBytes(value);
  return concatBytes(twoBytes(bytes.length), bytes);
}

function packet(type: number, flags: number, ...fields: Uint8Array[]): Bytes {
  const body = concatBytes(...fields);
  return concatBytes(Uint8Array.of((type << 4) | flags, ...lengthDigits(body.length)), body) as Bytes;
}

export function connectPacket({ clientId, keepaliveSeconds, username, password }: Login): Bytes {
  const hasUsername = Boolean(username || password);
  const flags =
    CONNECT_FLAGS.cleanSession |
    (hasUsername ? CONNECT_FLAGS.username : 0) |
    (password ? CONNECT_FLAGS.password : 0);
  const names = [clientId, ...(hasUsername ? [username] : []), ...(password ? [password] : [])];
  const header = [text('MQTT'), Uint8Array.of(PROTOCOL_LEVEL, flags), twoBytes(keepaliveSeconds)];
  return packet(TYPE.connect, 0, ...header, ...names.map(text));
}

export function subscribePacket(topic: string): Bytes {
  const [packetId, qos] = [twoBytes(1), Uint8Array.of(0)];
  return packet(TYPE.subscribe, SUBSCRIBE_FLAGS, packetId, text(topic), qos);
}

export const publishPacket = (topic: string, payload: Uint8Array): Bytes =>
  packet(TYPE.publish, 0, text(topic), payload);

export const pingPacket = (): Bytes => packet(TYPE.ping, 0);

export const disconnectPacket = (): Bytes => packet(TYPE.disconnect, 0);

/** Of a `connack` or a `suback`, whose last byte is 0 for yes. */
export const isGranted = ({ body }: Packet): boolean => body.at(-1) === 0;

/** Of a `publish`: what follows its topic. */
export function payloadOf({ body }: Packet): Uint8Array {
  const [high = 0, low = 0] = body;
  return body.subarray(2 + (high << 8) + low);
}

/** Where the first packet's body lies, or `null` until all of its header has come. */
function bodyOf(bytes: Uint8Array): { start: number; end: number } | null {
  const digits = bytes.subarray(1, LONGEST_HEADER);
  const count = digits.findIndex((digit) => digit < MORE) + 1;
  if (count === 0) return bytes.length < LONGEST_HEADER ? null : { start: LONGEST_HEADER, end: Infinity };
  const length = digits.subarray(0, count).reduceRight((sum, digit) => sum * MORE + (digit % MORE), 0);
  return { start: 1 + count, end: 1 + count + length };
}

/** A frame may hold part of a packet, or several. The reader answers `null` for one that is too long. */
export function createPacketReader(longest: number): (frame: Uint8Array) => Packet[] | null {
  let unread: Uint8Array = new Uint8Array();
  return (frame) => {
    unread = concatBytes(unread, frame);
    const packets: Packet[] = [];
    for (let body = bodyOf(unread); body; body = bodyOf(unread)) {
      if (body.end > longest) return null;
      if (body.end > unread.length) break;
      packets.push({ type: (unread[0] ?? 0) >> 4, body: unread.subarray(body.start, body.end) });
      unread = unread.subarray(body.end);
    }
    return packets;
  };
}
