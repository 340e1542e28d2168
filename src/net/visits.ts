import { parsed } from '../games/parsed.ts';
import {
  AWAY_MS,
  FORGET_MS,
  LARGEST_GUEST_PACKET,
  MOST_AT_DOOR,
  MOST_VISITS_OF_ONE,
  PROTOCOL_VERSION,
} from './limits.ts';
import {
  type Call,
  CallSchema,
  type GuestEnvelope,
  GuestEnvelopeSchema,
  type HostEnvelope,
  type News,
  TOKEN_BYTES,
} from './messages.ts';
import { randomHex } from './random.ts';
import { hostTopicOf, type Pairing, pairWithGuest, senderOf } from './seal.ts';
import type { Channel, ChannelListener, Network } from './transport.ts';
import type { HostedTable } from './types.ts';

/** One page of one guest, from its loading until it is closed. Two tabs with one key are two visits. */
export interface Visit {
  readonly key: string;
  readonly name: string;
  readonly version: number;
  send(news: News): void;
}

interface TrackedVisit extends Visit {
  readonly id: string;
  readonly ticket: string;
  readonly pairing: Pairing;
  readonly startedAt: number;
  /** The guest's last serial. */
  heard: number;
  /** When it last showed its ticket. Until it does, all that it sent may be a recording. */
  heardAt: number | null;
  /** Gives out the ticket and the version, and nothing else. */
  greet(): void;
}

interface VisitListener extends Pick<ChannelListener, 'onConnection'> {
  /** There is no call from another version of the app. */
  onCall(visit: Visit, call: Call | undefined): void;
  hasSeat(key: string): boolean;
}

export interface Visits extends Pick<Channel, 'close'> {
  /** Those heard from in the last few seconds. */
  present(): Visit[];
  /** Those that may still be listening. */
  recent(): Visit[];
  forget(visit: Visit): void;
}

/** The host's end of the channel. It passes on only what an invited page sealed just now, in order and once. */
export function openVisits(
  table: HostedTable,
  { openChannel, clock }: Network,
  listener: VisitListener,
): Visits {
  let visits: TrackedVisit[] = [];

  function startVisit(
    key: string,
    pairing: Pairing,
    { visit: id, name, version }: GuestEnvelope,
  ): TrackedVisit {
    const ticket = randomHex(TOKEN_BYTES);
    let serial = 0;
    function send(body: News | null): void {
      serial++;
      const envelope: HostEnvelope = {
        version: PROTOCOL_VERSION,
        visit: id,
        ticket,
        heard: visit.heard,
        serial,
        body,
      };
      channel.send(pairing.guestTopic, pairing.seal(envelope));
    }
    const greet = () => send(null);
    const visit: TrackedVisit = {
      key,
      name,
      version,
      id,
      ticket,
      pairing,
      startedAt: clock.now(),
      heard: 0,
      heardAt: null,
      send,
      greet,
    };
    visits.push(visit);
    return visit;
  }

  /** A crowd at the door must wait its turn, and can push out nobody who is playing. */
  function makeRoomFor(key: string): boolean {
    const own = visits.filter((visit) => visit.key === key);
    if (own.length >= MOST_VISITS_OF_ONE) {
      const [longestSilent] = own.toSorted((one, other) => (one.heardAt ?? -1) - (other.heardAt ?? -1));
      forget(longestSilent);
      return true;
    }
    const atDoor = visits.filter((visit) => !listener.hasSeat(visit.key));
    if (listener.hasSeat(key) || atDoor.length < MOST_AT_DOOR) return true;
    const gone = atDoor.find(({ heardAt, startedAt }) => clock.now() - (heardAt ?? startedAt) >= AWAY_MS);
    forget(gone);
    return gone !== undefined;
  }

  function forget(gone: Visit | undefined): void {
    visits = visits.filter((visit) => visit !== gone);
  }

  const isHeardWithin = ({ heardAt }: TrackedVisit, span: number): boolean =>
    heardAt !== null && clock.now() - heardAt < span;

  function onPacket(packet: Uint8Array): void {
    if (packet.length > LARGEST_GUEST_PACKET) return;
    const key = senderOf(packet);
    const known = visits.filter((visit) => visit.key === key);
    const pairing = known[0]?.pairing ?? pairWithGuest(table, key);
    const envelope = parsed(GuestEnvelopeSchema, pairing?.open(packet));
    if (!pairing || !envelope) return;

    const tracked = known.find(({ id }) => id === envelope.visit);
    if (tracked) hear(tracked, envelope);
    else if (makeRoomFor(key)) hear(startVisit(key, pairing, envelope), envelope);
  }

  function hear(visit: TrackedVisit, envelope: GuestEnvelope): void {
    if (envelope.serial <= visit.heard) return;
    visit.heard = envelope.serial;
    const hasTicket = envelope.ticket === visit.ticket;
    const isSameVersion = visit.version === PROTOCOL_VERSION;
    if (!hasTicket || !isSameVersion) visit.greet();
    const call = isSameVersion ? parsed(CallSchema, envelope.body) : undefined;
    if (!hasTicket || (isSameVersion && !call)) return;
    visit.heardAt = clock.now();
    listener.onCall(visit, call);
  }

  const channel = openChannel(hostTopicOf(table.invitation), {
    onPacket,
    onConnection: listener.onConnection,
  });
  return {
    close: channel.close,
    present: () => visits.filter((visit) => isHeardWithin(visit, AWAY_MS)),
    recent: () => visits.filter((visit) => isHeardWithin(visit, FORGET_MS)),
    forget,
  };
}
