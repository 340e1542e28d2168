import { batch, signal } from '@preact/signals';
import { readTableMove } from '../engine/table/notation.ts';
import { openGuestLine } from './guest-line.ts';
import { AWAY_MS, HEARTBEAT_MS, PROTOCOL_VERSION, TICK_MS } from './limits.ts';
import type { AskedMove, Call, News } from './messages.ts';
import { following } from './seated-table.ts';
import type { Connection, Network } from './transport.ts';
import type { Guest, GuestPass, GuestStatus, MoveRefusal, SeatedTable } from './types.ts';
import { createWantedDeals } from './wanted-deals.ts';

interface PendingMove {
  readonly asked: AskedMove & { readonly id: number };
  readonly resolve: (refusal: MoveRefusal | null) => void;
}

type NewsOf<Kind> = Extract<News, { kind: Kind }>;

/** Knocks at the host's table, and then keeps up with it. Whatever is unanswered is asked again. */
export function openGuest(pass: GuestPass, { openChannel, clock }: Network): Guest {
  const connection = signal<Connection>('connecting');
  const status = signal<GuestStatus>('calling');
  const table = signal<SeatedTable | null>(null);
  const reaction = signal<Guest['reaction']['value']>(null);
  const deals = createWantedDeals();
  let pending: PendingMove | null = null;
  let movesAsked = 0;
  let lobbyRevision = 0;
  let isBehind = true;
  let heardAt = clock.now();
  let calledAt = heardAt;
  let isClosed = false;
  let cancelTick = clock.after(TICK_MS, tick);

  const line = openGuestLine(pass, openChannel, {
    onNews,
    onConnection(next) {
      connection.value = next;
      // The silence until now was this device's own, and says nothing of the host.
      heardAt = clock.now();
      call();
    },
    onTicket() {
      isBehind = true;
      call();
    },
    onOtherVersion(version) {
      heardAt = clock.now();
      status.value = version > PROTOCOL_VERSION ? 'guest-must-update' : 'host-must-update';
    },
  });

  function call(extra?: Call): void {
    if (isClosed || connection.peek() !== 'connected') return;
    calledAt = clock.now();
    const deal = deals.next();
    const match = table.peek()?.match ?? 0;
    const wantedDeal = deal === undefined ? undefined : { match, deal };
    line.send({ wantsTable: isBehind, move: pending?.asked, deal: wantedDeal, ...extra });
  }

  function tick(): void {
    cancelTick = clock.after(TICK_MS, tick);
    const now = clock.now();
    const isUnanswered = pending !== null || deals.next() !== undefined || heardAt < calledAt;
    if (isUnanswered || now - calledAt >= HEARTBEAT_MS) call();
    if (connection.peek() === 'connected' && now - heardAt >= AWAY_MS) status.value = 'host-away';
  }

  function onNews(news: News): void {
    if (isClosed) return;
    heardAt = clock.now();
    if (news.kind === 'table') showTable(news);
    else if (news.kind === 'heartbeat') onHeartbeat(news);
    else if (news.kind === 'reaction') reaction.value = { seat: news.seat, reaction: news.reaction };
    else if (news.kind === 'deal') onDeal(news);
    else showStanding(news.kind);
  }

  function showTable(news: NewsOf<'table'>): void {
    const before = table.peek();
    const { match, view } = news.table;
    if (match !== before?.match) deals.clear();
    if (view && news.finished) deals.settle(view.deal, news.finished);
    lobbyRevision = news.lobbyRevision;
    isBehind = false;
    batch(() => {
      status.value = 'seated';
      table.value = following(before, news.table);
    });
  }

  function onHeartbeat(news: NewsOf<'heartbeat'>): void {
    const isUpToDate = news.count === table.peek()?.count && news.lobbyRevision === lobbyRevision;
    if (isUpToDate && !isBehind) {
      status.value = 'seated';
      if (news.answer && news.answer.id === pending?.asked.id) answer(news.answer.refusal);
    } else if (!isBehind) {
      isBehind = true;
      call();
    }
  }

  function onDeal({ match, deal, finished }: NewsOf<'deal'>): void {
    if (match === table.peek()?.match) deals.settle(deal, finished);
  }

  function showStanding(standing: GuestStatus): void {
    if (standing === 'shut-out' || standing === 'ended') close();
    batch(() => {
      status.value = standing;
      // When the host ends the table, its last result may still be on show.
      if (standing !== 'ended') table.value = null;
    });
  }

  function answer(refusal: MoveRefusal | null): void {
    pending?.resolve(refusal);
    pending = null;
  }

  function close(): void {
    if (isClosed) return;
    isClosed = true;
    cancelTick();
    line.close();
    answer('not-seated');
    deals.clear();
  }

  return {
    connection,
    status,
    table,
    reaction,
    close,
    react: (chosen) => call({ reaction: chosen }),
    async play(move, seen = table.peek() ?? undefined) {
      if (isClosed || !seen) return 'not-seated';
      if (pending) return 'move-pending';
      // The host would pass over text that is no move in silence, and it would be repeated for ever.
      readTableMove(move);
      return new Promise((resolve) => {
        movesAsked++;
        pending = { asked: { id: movesAsked, move, match: seen.match, count: seen.count }, resolve };
        call();
      });
    },
    async finishedDeal(deal) {
      if (isClosed || !table.peek()?.view?.sheet[deal]) return null;
      const finished = deals.get(deal);
      if (deals.next() === deal) call();
      return finished;
    },
    leave() {
      call({ isLeaving: true });
      close();
    },
  };
}
