import { PLAYER_COUNTS, readFormat, writeTableMove } from '../engine/table/notation.ts';
import type { FinishedDeal, Level, TableEvent, TableRecord, TableView } from '../engine/table/types.ts';
import type { AskedDeal, AskedMove } from './messages.ts';
import { randomHex } from './random.ts';
import { HOST_SEAT } from './seating.ts';
import { ruleOn, undecidedAt } from './turn-order.ts';
import type { HostedTable, MoveRefusal, TableDealer, TableSetup } from './types.ts';

const SECRET_BYTES = 32;
const ID_BYTES = 6;
const NEXT_DEAL = writeTableMove({ kind: 'next' });

/** The saved table, with what the engine says of it. Views and events are by seat, and none in the lobby. */
export interface Dealing {
  readonly table: HostedTable;
  readonly views: readonly TableView[];
  /** Of the last move. */
  readonly events: readonly (readonly TableEvent[])[];
  /** The deal in view, once it is over. */
  readonly finished: FinishedDeal | null;
}

function freshRecord({ setup, seats }: HostedTable): TableRecord {
  const { rules, format } = setup;
  const isRejoining = setup.rejoining && readFormat(format).kind === 'pool';
  return {
    id: `m${randomHex(ID_BYTES)}`,
    secret: randomHex(SECRET_BYTES),
    rules,
    format,
    players: seats.length,
    ...(isRejoining && { rejoining: true }),
    moves: [],
  };
}

/** Runs the matches of one table, saving each change before `show` hears of it. Calls must not overlap. */
export function createDealing(saved: HostedTable, { engine, save }: TableDealer, show: () => void) {
  let now: Dealing = { table: saved, views: [], events: [], finished: null };

  const isBetweenMatches = (): boolean => !now.table.record || now.views[0]?.phase === 'match-over';

  async function finishedIn(record: TableRecord, [view]: readonly TableView[]): Promise<FinishedDeal | null> {
    return view?.sheet[view.deal] ? engine.finishedDeal(record, view.deal) : null;
  }

  async function commit(next: Dealing): Promise<void> {
    await save(next.table, next.views[HOST_SEAT] ?? null);
    now = next;
    show();
  }

  async function make(move: string, seat: number | null): Promise<MoveRefusal | null> {
    const { table } = now;
    if (!table.record) return 'stale';
    const index = table.record.moves.length;
    const outcome = await engine.move(table.record, move);
    if (!outcome.ok) return outcome.refusal;
    const { record, views, events } = outcome.state;
    const lastMoves = table.seats.map((_, each) => (each === seat ? index : (table.lastMoves[each] ?? null)));
    const ready = move === NEXT_DEAL ? [] : table.ready;
    const finished = await finishedIn(record, views);
    await commit({ table: { ...table, record, lastMoves, ready }, views, events, finished });
    return null;
  }

  async function dealIfDue(): Promise<void> {
    const isDue = now.table.ready.length > 0 && undecidedAt(now.table, now.views[0]).length === 0;
    if (isDue) await make(NEXT_DEAL, null);
  }

  async function change(edit: (table: HostedTable) => HostedTable): Promise<void> {
    const table = edit(now.table);
    if (table !== now.table) await commit({ ...now, table });
    await dealIfDue();
  }

  /** The next deal waits for whoever may rejoin, and asking for it is how they say no. */
  async function askForNextDeal(seat: number, view: TableView): Promise<MoveRefusal | null> {
    const isAwaited = undecidedAt(now.table, view).some((each) => each !== seat);
    if (!isAwaited) return make(NEXT_DEAL, seat);
    await change((table) =>
      table.ready.includes(seat) ? table : { ...table, ready: [...table.ready, seat] },
    );
    return null;
  }

  return {
    now: (): Dealing => now,
    change,

    async load(): Promise<void> {
      if (saved.record) {
        const views = await engine.views(saved.record);
        now = { ...now, views, finished: await finishedIn(saved.record, views) };
      }
      show();
      await dealIfDue();
    },

    changeSetup: (setup: TableSetup): Promise<void> =>
      change((table) => (isBetweenMatches() ? { ...table, setup } : table)),

    async start(): Promise<void> {
      const { table } = now;
      if (!isBetweenMatches() || !PLAYER_COUNTS.includes(table.seats.length)) return;
      const record = freshRecord(table);
      const started = { ...table, match: table.match + 1, record, lastMoves: [], ready: [] };
      await commit({ table: started, views: await engine.views(record), events: [], finished: null });
    },

    async play(seat: number, asked: AskedMove): Promise<MoveRefusal | null> {
      const view = now.views[seat];
      if (!view) return 'stale';
      const ruling = ruleOn(now.table, view, seat, asked);
      if (ruling !== 'play') return ruling === 'played-already' ? null : ruling;
      if (asked.move === NEXT_DEAL) return askForNextDeal(seat, view);
      const refusal = await make(asked.move, seat);
      await dealIfDue();
      return refusal;
    },

    async playForBot(): Promise<void> {
      const level = botToMove(now);
      const { record } = now.table;
      if (!level || !record) return;
      const refusal = await make(await engine.botMove(record, level), null);
      if (refusal) throw new Error(`A bot's move was refused: ${refusal}.`);
    },

    async finishedDeal({ match, deal }: AskedDeal): Promise<FinishedDeal | null> {
      const { table, views } = now;
      const isOver = match === table.match && views[0]?.sheet[deal] !== undefined;
      return isOver && table.record ? engine.finishedDeal(table.record, deal) : null;
    },
  };
}

export function botToMove({ table, views: [view] }: Dealing): Level | null {
  const isLive = view?.phase === 'draw' || view?.phase === 'discard';
  return isLive ? (table.seats[view.turn]?.level ?? null) : null;
}
