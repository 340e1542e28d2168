import { parsed } from '../games/parsed.ts';
import { LARGEST_HOST_PACKET, PROTOCOL_VERSION } from './limits.ts';
import {
  type Call,
  type GuestEnvelope,
  type HostEnvelope,
  HostEnvelopeSchema,
  type News,
  NewsSchema,
  TOKEN_BYTES,
} from './messages.ts';
import { randomHex } from './random.ts';
import { hostTopicOf, pairWithHost } from './seal.ts';
import type { Channel, ChannelListener, OpenChannel } from './transport.ts';
import type { GuestPass } from './types.ts';

interface LineListener extends Pick<ChannelListener, 'onConnection'> {
  /** The host has only now learnt of this page, and has heeded nothing that it sent before. */
  onTicket(): void;
  onOtherVersion(version: number): void;
  onNews(news: News): void;
}

interface GuestLine extends Pick<Channel, 'close'> {
  send(call: Call): void;
}

const isLater = (one: HostEnvelope, other: HostEnvelope): boolean =>
  one.heard === other.heard ? one.serial > other.serial : one.heard > other.heard;

/** A guest's end of the channel. It passes on only what the host sealed for this page, in order and once. */
export function openGuestLine(pass: GuestPass, openChannel: OpenChannel, listener: LineListener): GuestLine {
  const pairing = pairWithHost(pass);
  const hostTopic = hostTopicOf(pass.invitation);
  const visit = randomHex(TOKEN_BYTES);
  let serial = 0;
  let latest: HostEnvelope | null = null;

  function onPacket(packet: Uint8Array): void {
    if (packet.length > LARGEST_HOST_PACKET) return;
    const envelope = parsed(HostEnvelopeSchema, pairing.open(packet));
    if (envelope?.visit !== visit || (latest && !isLater(envelope, latest))) return;
    const isNewTicket = envelope.ticket !== latest?.ticket;
    latest = envelope;
    if (isNewTicket) listener.onTicket();
    if (envelope.version !== PROTOCOL_VERSION) {
      listener.onOtherVersion(envelope.version);
      return;
    }
    const news = parsed(NewsSchema, envelope.body);
    if (news) listener.onNews(news);
  }

  const channel = openChannel(pairing.guestTopic, { onPacket, onConnection: listener.onConnection });
  return {
    close: channel.close,
    send(body) {
      serial++;
      const ticket = latest?.ticket ?? null;
      const envelope: GuestEnvelope = {
        version: PROTOCOL_VERSION,
        visit,
        ticket,
        serial,
        name: pass.name,
        body,
      };
      channel.send(hostTopic, pairing.seal(envelope));
    },
  };
}
