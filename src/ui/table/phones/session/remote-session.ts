import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { writeTableMove } from '../../../../engine/table/notation.ts';
import type { TableMove, TableView } from '../../../../engine/table/types.ts';
import type { TableClient } from '../../../../net/types.ts';
import { createQueue } from '../../../kit/loading/queue.ts';
import { createActions } from '../../session/actions.ts';
import type { MatchSession, Narrator } from '../../session/match.ts';
import { type ActionRefusal, dueOf, isOver, positionOf } from '../../session/position.ts';
import { createArrivals } from './arrivals.ts';
import { createCoaching } from './coaching.ts';
import { type DealtTable, isAtSameMove, isDealt, isSameDeal } from './dealt-table.ts';
import { type OwnHand, ownHandAt, skipsMatchEnd } from './own-hand.ts';
import { playersAt } from './seats.ts';
import { sendMove } from './sending.ts';

/** One person's match at a table across phones, whether they host it or not. */
export interface RemoteSession extends MatchSession {
  readonly shown: ReadonlySignal<DealtTable>;
  /** The table as it is now. It is ahead of `shown` while the player lingers over a result. */
  readonly live: ReadonlySignal<DealtTable>;
  /** Whether the player has closed the result on show, and waits for the next deal. */
  readonly isWaiting: ReadonlySignal<boolean>;
  /** Whether a match's result went by unseen, and the player has yet to be told. */
  readonly hasMissedResult: Signal<boolean>;
  close(): void;
}

export interface RemoteSeat {
  readonly client: TableClient;
  /** Whether a move could reach the host now. */
  readonly isInTouch: ReadonlySignal<boolean>;
  keptHand(): OwnHand | null;
  keepHand(hand: OwnHand): Promise<void>;
}

export interface Feedback {
  readonly narrate: Narrator;
  signalTurn(): void;
}

/** Saying no to a rejoin is no move, so the view cannot tell who has done so. */
function withOpenOffer(view: TableView, undecided: readonly number[]): TableView {
  return view.rejoinOffer ? { ...view, rejoinOffer: { ...view.rejoinOffer, seats: undecided } } : view;
}

/** Follows the table that the host sends, and lays this seat's hand out on this device. */
export async function startRemoteSession(
  seat: RemoteSeat,
  first: DealtTable,
  { narrate, signalTurn }: Feedback,
): Promise<RemoteSession> {
  const { client, isInTouch } = seat;
  const enqueue = createQueue();
  const stored = seat.keptHand();
  const arrivals = createArrivals(client, stored && { ...stored, sawEnd: false });
  arrivals.add(first);
  const live = signal(first);
  const hasMissedResult = signal(false);
  const shown = signal(await arrivals.take());
  const laidOut = signal(await layOut(shown.peek()));
  const refused = signal<{ refusal: ActionRefusal } | null>(null);
  const isWaiting = signal(false);
  let isClosed = false;

  // Who is there, and who has yet to decide, wait for no queue.
  const position = computed(() => {
    const undecided = isSameDeal(live.value, shown.value) ? live.value.undecided : [];
    const view = withOpenOffer(laidOut.value.view, undecided);
    return { ...laidOut.value, view, seats: playersAt(live.value, isInTouch.value) };
  });

  const hand = (): OwnHand => ownHandAt(shown.peek(), seat.keptHand());

  function refuse(refusal: ActionRefusal): void {
    refused.value = { refusal };
  }

  async function layOut(table: DealtTable) {
    if (skipsMatchEnd(seat.keptHand(), table)) hasMissedResult.value = true;
    const own = ownHandAt(table, seat.keptHand());
    // By the deal that is stored, a reload knows whether the last result was closed.
    if (own !== seat.keptHand()) await seat.keepHand(own);
    return positionOf(table.view, playersAt(table), own.layout);
  }

  async function show(table: DealtTable): Promise<void> {
    const next = await layOut(table);
    batch(() => {
      if (!isSameDeal(table, shown.peek())) isWaiting.value = false;
      shown.value = table;
      laidOut.value = next;
      refused.value = null;
    });
  }

  /** No result is left until the player closes it. */
  function canShowMore(): boolean {
    const next = arrivals.peek();
    if (!next || isClosed) return false;
    return !isOver(shown.peek().view) || isSameDeal(next, shown.peek()) || isWaiting.peek();
  }

  async function catchUp(): Promise<void> {
    while (canShowMore()) {
      const table = await arrivals.take();
      await show(table);
      if (table.events.length > 0 && !isClosed) narrate(table.events, position.peek(), false);
    }
  }

  function receive(table: DealtTable): void {
    const isNews = !isAtSameMove(table, live.peek());
    live.value = table;
    if (!isNews) return;
    arrivals.add(table);
    void enqueue(async () => {
      await catchUp();
      if (isAtSameMove(table, live.peek())) signalIfOwnTurn();
    });
  }

  function signalIfOwnTurn(): void {
    if (dueOf(live.peek().view) === 'draw' && !isClosed) signalTurn();
  }

  /** Answers whether the host took the move. */
  async function send(move: TableMove): Promise<boolean> {
    const refusal = isInTouch.peek() ? await sendMove(client, move, shown.peek()) : 'out-of-touch';
    if (refusal) refuse(refusal);
    return refusal === null;
  }

  /** The request stays on its way for as long as the host is out of reach. */
  async function askForNextDeal(): Promise<void> {
    const table = live.peek();
    if (!isSameDeal(table, shown.peek()) || table.view.phase !== 'deal-over') return;
    const refusal = await client.play(writeTableMove({ kind: 'next' }), table);
    if (refusal && isSameDeal(table, live.peek())) isWaiting.value = false;
  }

  const coaching = createCoaching({ enqueue, hand, keepHand: seat.keepHand, view: () => shown.peek().view });

  const actions = createActions({
    position,
    enqueue,
    refuse,
    keptGroups: () => hand().layout.groups,
    async keepLayout(layout) {
      await seat.keepHand({ ...hand(), layout });
      await show(shown.peek());
    },
    async play(move, groupsAfter) {
      if (!(await send(move))) return;
      await seat.keepHand({ ...hand(), layout: { groups: groupsAfter(live.peek().view), aside: null } });
      await catchUp();
    },
  });

  const stopFollowing = client.table.subscribe((table) => {
    if (isDealt(table)) receive(table);
  });
  const stopWatchingHost = isInTouch.subscribe((isBack) => {
    if (isBack) refused.value = null;
  });
  signalIfOwnTurn();
  return {
    ...actions,
    position,
    refused,
    shown,
    live,
    isWaiting,
    hasMissedResult,
    hasCaughtUp: signal(false),
    get coaching() {
      return shown.value.setup.allowsCoach ? coaching : null;
    },
    // Nobody else looks at this device, so its hand is never covered.
    reveal: async () => {},
    cover() {},
    finishedDeal: (deal) => arrivals.finishedDeal(shown.peek().match, deal),
    rejoin: (own) => enqueue(() => send({ kind: 'rejoin', seat: own })),
    nextDeal: () =>
      enqueue(async () => {
        if (!isOver(shown.peek().view) || isWaiting.peek()) return;
        isWaiting.value = true;
        void askForNextDeal();
        await catchUp();
      }),
    close() {
      isClosed = true;
      stopFollowing();
      stopWatchingHost();
    },
  };
}
