import fc from 'fast-check';
import { generate } from 'mqtt-packet';
import { expect, test } from 'vitest';
import * as mqtt from '../../src/net/mqtt-packets.ts';

// Each packet is held to the bytes that the MQTT.js project's codec makes of it.

const published = (payload: Uint8Array) =>
  generate({ cmd: 'publish', topic: 't', payload: Buffer.from(payload), qos: 0, dup: false, retain: false });

const expectSame = (ours: Uint8Array, theirs: Buffer) =>
  expect(Buffer.from(ours).toString('hex')).toBe(theirs.toString('hex'));

test.each([
  ['', ''],
  ['mé', ''],
  ['me', 'p@ss'],
])('connect, as %j with the password %j', (username, password) => {
  const account = { ...(username && { username }), ...(password && { password: Buffer.from(password) }) };
  expectSame(
    mqtt.connectPacket({ clientId: 'id', keepaliveSeconds: 300, username, password }),
    generate({ cmd: 'connect', protocolVersion: 4, clean: true, clientId: 'id', keepalive: 300, ...account }),
  );
});

test('subscribe, ping and disconnect', () => {
  const subscriptions = [{ topic: 'a/b', qos: 0 as const }];
  expectSame(mqtt.subscribePacket('a/b'), generate({ cmd: 'subscribe', messageId: 1, subscriptions }));
  expectSame(mqtt.pingPacket(), generate({ cmd: 'pingreq' }));
  expectSame(mqtt.disconnectPacket(), generate({ cmd: 'disconnect' }));
});

test.each([3, 127, 128, 16_383, 16_384])('publish, with a body of %i bytes', (length) => {
  const payload = new Uint8Array(length - 3).fill(7);
  expectSame(mqtt.publishPacket('t', payload), published(payload));
  expect(mqtt.createPacketReader(20_000)(published(payload))?.map(mqtt.payloadOf)).toEqual([payload]);
});

test('packets are read whole, wherever the frames cut them', () => {
  const payloads = fc.array(fc.uint8Array({ maxLength: 300, size: 'max' }), { maxLength: 4 });
  fc.assert(
    fc.property(payloads, fc.integer({ min: 1, max: 400 }), (sent, frameLength) => {
      const stream = Buffer.concat(sent.map(published));
      const read = mqtt.createPacketReader(1000);
      const packets: mqtt.Packet[] = [];
      for (let at = 0; at < stream.length; at += frameLength)
        packets.push(...read(stream.subarray(at, at + frameLength))!);
      expect(packets.map(mqtt.payloadOf)).toEqual(sent);
    }),
  );
});

test('a packet that is too long, or whose length never ends, is refused at its header', () => {
  expect(mqtt.createPacketReader(1000)(published(new Uint8Array(1000)).subarray(0, 3))).toBeNull();
  expect(mqtt.createPacketReader(1000)(Uint8Array.of(0x30, 0x80, 0x80, 0x80, 0x80))).toBeNull();
});
