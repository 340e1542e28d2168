import { signal } from '@preact/signals';
import { readTableMove } from '../engine/table/notation.ts';
import { createAudience } from './audience.ts';
import { botToMove, createDealing } from './dealing.ts';
import { LEAST_BOT_PAUSE_MS, TICK_MS } from './limits.ts';
import type { Call } from './messages.ts';
import { HOST_SEAT, seatOf, withBot, withDeclined, withGuest, withoutSeat } from './seating.ts';
import type { Connection, Network } from './transport.ts';
import type { Host, HostedTable, TableDealer } from './types.ts';
import { openVisits, type Visit } from './visits.ts';

/** Deals a saved table: takes the host's actions, the guests' calls and the bots' moves, one at a time. */
export function openHost(saved: HostedTable, dealer: TableDealer, network: Network): Host {
  const { clock } = network;
  const connection = signal<Connection>('connecting');
  const fault = signal<Host['fault']['value']>(null);
  const dealing = createDealing(saved, dealer, show);
  const seatOfKey = (key: string) => seatOf(dealing.now().table, key);
  const visits = openVisits(saved, network, {
    onCall,
    hasSeat: (key) => seatOfKey(key) !== null,
    onConnection(next) {
      connection.value = next;
    },
  });
  const audience = createAudience(dealing.now, visits, clock);
  const { table, knocks } = audience.signals;
  /** The visits that have a job in the queue, so that repeating a call cannot lengthen it. */
  const beingServed = new Set<Visit>();
  let queue: Promise<unknown> = Promise.resolve();
  let cancelBot: (() => void) | null = null;
  let cancelTick = clock.after(TICK_MS, tick);
  let isClosed = false;

  /** Answers `undefined` if the host closes first. */
  function enqueue<Result>(job: () => Promise<Result>): Promise<Result | undefined> {
    const done = queue.then(() => (isClosed ? undefined : job())).catch(fail);
    queue = done;
    return done;
  }

  function fail(cause: unknown): undefined {
    if (isClosed) return;
    close();
    fault.value = { cause };
  }

  function show(): void {
    if (isClosed) return;
    audience.showTable();
    const shown = table.peek();
    if (cancelBot || !shown || !botToMove(dealing.now())) return;
    cancelBot = clock.after(Math.max(dealer.botPause(shown), LEAST_BOT_PAUSE_MS), () => {
      cancelBot = null;
      void enqueue(dealing.playForBot);
    });
  }

  function tick(): void {
    cancelTick = clock.after(TICK_MS, tick);
    if (table.peek()) audience.showPresence();
  }

  function onCall(visit: Visit, call: Call | undefined): void {
    const isLoaded = table.peek() !== null;
    if (isClosed || !isLoaded) return;
    if (call?.isLeaving) {
      visits.forget(visit);
      void change((hosted) => withoutSeat(hosted, seatOf(hosted, visit.key)));
    }
    audience.showPresence();
    if (call && !call.isLeaving) answer(visit, call);
  }

  function answer(visit: Visit, call: Call): void {
    const seat = seatOfKey(visit.key);
    if (seat !== null && call.reaction) audience.react(seat, call.reaction);
    const needsEngine = seat !== null && (call.move || call.deal) && !beingServed.has(visit);
    if (call.wantsTable) audience.sendTable(visit);
    else if (!needsEngine) audience.sendHeartbeat(visit);
    if (!needsEngine) return;
    beingServed.add(visit);
    void enqueue(() => serve(visit, call).finally(() => beingServed.delete(visit)));
  }

  async function serve(visit: Visit, { move, deal }: Call): Promise<void> {
    // The seat may have changed hands while the job waited.
    const seat = seatOfKey(visit.key);
    if (seat === null) return;
    if (move) audience.sendHeartbeat(visit, { id: move.id, refusal: await dealing.play(seat, move) });
    if (!deal) return;
    const finished = await dealing.finishedDeal(deal);
    audience.tell(visit, () => ({ kind: 'deal', ...deal, finished }));
  }

  const change = (edit: (hosted: HostedTable) => HostedTable) => enqueue(() => dealing.change(edit));

  function close(): void {
    if (isClosed) return;
    isClosed = true;
    cancelTick();
    cancelBot?.();
    visits.close();
  }

  void enqueue(dealing.load);
  return {
    ...audience.signals,
    connection,
    fault,
    close,
    react: (chosen) => audience.react(HOST_SEAT, chosen),
    async play(move, seen = table.peek() ?? undefined) {
      if (!seen) return 'not-seated';
      // Text that is no move is the caller's fault, and must not stop the table.
      readTableMove(move);
      const refusal = await enqueue(() =>
        dealing.play(HOST_SEAT, { move, match: seen.match, count: seen.count }),
      );
      return refusal === undefined ? 'not-seated' : refusal;
    },
    async finishedDeal(deal) {
      const { match } = dealing.now().table;
      return (await enqueue(() => dealing.finishedDeal({ match, deal }))) ?? null;
    },
    async admit(key, seat) {
      const knock = knocks.peek().find((each) => each.key === key);
      if (knock) await change((hosted) => withGuest(hosted, knock, seat));
    },
    decline: (key) => change((hosted) => withDeclined(hosted, key)),
    seatBot: (level, seat) => change((hosted) => withBot(hosted, level, seat)),
    removeSeat(seat) {
      const meant = dealing.now().table.seats[seat];
      // Seats may move up while this waits, as they do if it is asked twice.
      return change((hosted) => (hosted.seats[seat] === meant ? withoutSeat(hosted, seat) : hosted));
    },
    changeSetup: (setup) => enqueue(() => dealing.changeSetup(setup)),
    start: () => enqueue(dealing.start),
    end() {
      for (const visit of visits.recent()) visit.send({ kind: 'ended' });
      close();
    },
  };
}
