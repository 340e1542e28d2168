import { batch, signal } from '@preact/signals';
import type { Dealing } from './dealing.ts';
import { PROTOCOL_VERSION, REACTION_GAP_MS } from './limits.ts';
import type { News } from './messages.ts';
import { following } from './seated-table.ts';
import { HOST_SEAT, hasFreeSeat, isStranger, seatOf } from './seating.ts';
import type { Clock } from './transport.ts';
import { undecidedAt } from './turn-order.ts';
import type { Host, Knock, Mismatch, Reaction, SeatedTable } from './types.ts';
import type { Visit, Visits } from './visits.ts';

type Answer = Extract<News, { kind: 'heartbeat' }>['answer'];

const canPlay = ({ version }: Visit): boolean => version === PROTOCOL_VERSION;

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

const oneForEachKey = (visits: readonly Visit[]): Visit[] => [
  ...new Map(visits.map((visit) => [visit.key, visit])).values(),
];

/** Decides what each person is shown: the host through signals, and each guest through its visits. */
export function createAudience(now: () => Dealing, visits: Visits, clock: Clock) {
  const table = signal<SeatedTable | null>(null);
  const knocks = signal<readonly Knock[]>([]);
  const mismatches = signal<readonly Mismatch[]>([]);
  const reaction = signal<Host['reaction']['value']>(null);
  const reactedAt = new Map<number, number>();
  let lobbyRevision = 0;

  function seatsNow(): SeatedTable['seats'] {
    const presentKeys = visits
      .present()
      .filter(canPlay)
      .map(({ key }) => key);
    return now().table.seats.map(({ name, level, key }) => ({
      name,
      level,
      isPresent: key === null || presentKeys.includes(key),
    }));
  }

  /** All that a seat is ever shown of the table, picked field by field so that no secret can come along. */
  function tableFor(seat: number): SeatedTable {
    const { table: hosted, views, events } = now();
    return {
      seat,
      setup: hosted.setup,
      seats: seatsNow(),
      match: hosted.match,
      count: hosted.record?.moves.length ?? 0,
      view: views[seat] ?? null,
      events: events[seat] ?? [],
      undecided: undecidedAt(hosted, views[seat]),
    };
  }

  function standingOf({ key }: Visit): News {
    const hosted = now().table;
    if (!isStranger(hosted, key)) return { kind: 'shut-out' };
    return { kind: hasFreeSeat(hosted) ? 'knocking' : 'full' };
  }

  /** Sends what is for its seat, or if it has none, only where it stands. */
  function tell(visit: Visit, newsFor: (seat: number) => News): void {
    const seat = seatOf(now().table, visit.key);
    visit.send(seat === null ? standingOf(visit) : newsFor(seat));
  }

  const sendTable = (visit: Visit): void =>
    tell(visit, (seat) => ({
      kind: 'table',
      table: tableFor(seat),
      lobbyRevision,
      finished: now().finished,
    }));

  function showDoor(): void {
    const hosted = now().table;
    const present = visits.present().filter(({ key }) => !hosted.shutOut.includes(key));
    const knocking = oneForEachKey(
      present.filter((visit) => canPlay(visit) && isStranger(hosted, visit.key)),
    );
    const nextKnocks = knocking.map(({ key, name }) => ({ key, name }));
    const unable = oneForEachKey(present).filter((visit) => !canPlay(visit));
    const nextMismatches = unable.map(
      ({ key, name, version }): Mismatch => ({
        key,
        name,
        mustUpdate: version > PROTOCOL_VERSION ? 'host' : 'guest',
      }),
    );
    if (!isSame(nextKnocks, knocks.peek())) knocks.value = nextKnocks;
    if (!isSame(nextMismatches, mismatches.peek())) mismatches.value = nextMismatches;
  }

  function showTable(): void {
    const before = table.peek();
    const next = following(before, tableFor(HOST_SEAT));
    if (next.events.length === 0 || !isSame(next.seats, before?.seats)) lobbyRevision++;
    for (const visit of visits.recent().filter(canPlay)) sendTable(visit);
    batch(() => {
      table.value = next;
      showDoor();
    });
  }

  return {
    signals: { table, knocks, mismatches, reaction },
    showTable,
    sendTable,
    tell,

    /** Shows whoever has come or gone. */
    showPresence(): void {
      if (isSame(seatsNow(), table.peek()?.seats)) showDoor();
      else showTable();
    },

    sendHeartbeat(visit: Visit, answer?: Answer): void {
      const count = now().table.record?.moves.length ?? 0;
      tell(visit, () => ({ kind: 'heartbeat', count, lobbyRevision, answer }));
    },

    react(seat: number, chosen: Reaction): void {
      const isTooSoon = clock.now() - (reactedAt.get(seat) ?? -Infinity) < REACTION_GAP_MS;
      if (isTooSoon) return;
      reactedAt.set(seat, clock.now());
      const news = { kind: 'reaction', seat, reaction: chosen } as const;
      for (const visit of visits.present().filter(canPlay)) tell(visit, () => news);
      reaction.value = { seat, reaction: chosen };
    },
  };
}
