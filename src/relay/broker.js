import { Aedes } from 'aedes';
import { createWebSocketStream } from 'ws';
import { createAllowance } from './limits.js';

/** @import { Client } from 'aedes' */
/** @import { WebSocket } from 'ws' */
/** @import { Limits } from './limits.js' */

const TOPIC = /^shiftrummy\/[\da-f]{32}$/;

/**
 * An MQTT broker that does only what this game asks of one.
 * @param {Limits} limits
 */
export async function createBroker(limits) {
  /** @type {WeakMap<Client, { mayPublish(): boolean, mayListen(): boolean }>} */
  const meters = new WeakMap();

  const broker = await Aedes.createBroker({
    connectTimeout: limits.greetingMs,
    keepaliveLimit: limits.keepaliveSeconds,
    drainTimeout: limits.greetingMs,
    preConnect(_, { will, clean }, done) {
      done(will || !clean ? new Error('The relay keeps no wills or sessions.') : null, true);
    },
    authorizeSubscribe(client, subscription, done) {
      const isAllowed = TOPIC.test(subscription.topic) && meters.get(client)?.mayListen();
      done(isAllowed ? null : new Error('A client may listen to one topic of the game.'), subscription);
    },
    authorizePublish(client, { topic, payload, qos, retain }, done) {
      const isPlain = TOPIC.test(topic) && qos === 0 && !retain && payload.length <= limits.messageBytes;
      const isAllowed = isPlain && client && meters.get(client)?.mayPublish();
      done(isAllowed ? null : new Error('The relay does not pass on this message.'));
    },
    authorizeForward(client, packet) {
      if (client.conn.writableLength <= limits.backlogBytes) return packet;
      client.close();
      return null;
    },
  });

  /** @param {WebSocket} socket */
  function accept(socket) {
    const stream = createWebSocketStream(socket, {
      // Aedes makes a sender wait while a reader's stream is full, so a frozen reader is closed well before that.
      writableHighWaterMark: 16 * limits.backlogBytes,
      // It writes a packet field by field, which would make a frame of each.
      writev: (pieces, done) => socket.send(Buffer.concat(pieces.map(({ chunk }) => chunk)), done),
    });
    const spendBytes = createAllowance(limits.bytesPerSecond);
    const spendMessage = createAllowance(limits.messagesPerSecond);
    let topics = 0;
    let isFlooding = false;
    // One message can span many frames, and Aedes would gather 256 MB of them before asking about it.
    let bytesSinceMessage = 0;

    socket.on('message', (/** @type {Buffer} */ { length }) => {
      bytesSinceMessage += length;
      isFlooding ||= !spendBytes(length) || bytesSinceMessage > 8 * limits.messageBytes;
      if (isFlooding) socket.terminate();
    });
    meters.set(broker.handle(stream), {
      mayListen: () => ++topics === 1,
      mayPublish() {
        bytesSinceMessage = 0;
        // What a closed socket had already read still comes through.
        return !isFlooding && spendMessage();
      },
    });
  }

  return { accept, close: () => broker.close() };
}
