import type { ReadonlySignal } from '@preact/signals';
import type { Outcome } from '../engine/cards/types.ts';
import type {
  FinishedDeal,
  Format,
  Level,
  Rules,
  TableEvent,
  TableRecord,
  TableRefusal,
  TableView,
} from '../engine/table/types.ts';
import type { Connection } from './transport.ts';

/** What a link carries. Keys and secrets are in hex, here and in all that is stored. */
export interface Invitation {
  readonly hostKey: string;
  readonly secret: string;
  /** A `ws:` or `wss:` address, or `null` for the one built into the site. */
  readonly relay: string | null;
}

export interface TableSetup {
  readonly rules: Rules;
  readonly format: Format;
  /** Only a pool heeds it. */
  readonly rejoining: boolean;
  readonly allowsCoach: boolean;
}

export interface HostedSeat {
  readonly name: string;
  /** `null` for a person. */
  readonly level: Level | null;
  /** A guest's public key; `null` for a bot, and for the host, who has seat 0. */
  readonly key: string | null;
}

/** All that the host's device must keep. */
export interface HostedTable {
  readonly invitation: Invitation;
  readonly privateKey: string;
  readonly setup: TableSetup;
  readonly seats: readonly HostedSeat[];
  /** The keys that were turned away or lost their seat. */
  readonly shutOut: readonly string[];
  /** 0 in the lobby, 1 for the first match, and one more for each rematch. */
  readonly match: number;
  readonly record: TableRecord | null;
  /** By seat, the index in the record of its last move, by which a repeat of that move is known. */
  readonly lastMoves: readonly (number | null)[];
  /** The seats that have asked for the next deal, while it waits for someone who may rejoin. */
  readonly ready: readonly number[];
}

/** All that a guest's device must keep. It never changes. */
export interface GuestPass {
  readonly invitation: Invitation;
  readonly privateKey: string;
  readonly name: string;
}

interface LobbySeat extends Omit<HostedSeat, 'key'> {
  /** A bot always is. */
  readonly isPresent: boolean;
}

/** The table as one seat knows it. */
export interface SeatedTable extends Pick<HostedTable, 'setup' | 'match'> {
  readonly seat: number;
  readonly seats: readonly LobbySeat[];
  /** How many moves the match has had. */
  readonly count: number;
  /** `null` in the lobby. */
  readonly view: TableView | null;
  /** What led here from the table shown before. Empty if no move did, or if moves were missed. */
  readonly events: readonly TableEvent[];
  /** The people whom the next deal waits for: each must rejoin, or ask for that deal. */
  readonly undecided: readonly number[];
}

/** `stale`: the table had moved on. `move-pending`: an earlier move is unanswered. `not-seated`: or closed. */
export type MoveRefusal = TableRefusal | 'not-your-turn' | 'stale' | 'move-pending' | 'not-seated';

export type Reaction = 'clap' | 'laugh' | 'wow' | 'sad' | 'think' | 'heart';

/** One person's place at the table, the same for the host and for a guest. */
export interface TableClient {
  readonly connection: ReadonlySignal<Connection>;
  /** `null` until there is a seat. It stays while the host or the relay is away. */
  readonly table: ReadonlySignal<SeatedTable | null>;
  /** The latest, one's own too. It is a new object each time. */
  readonly reaction: ReadonlySignal<{ readonly seat: number; readonly reaction: Reaction } | null>;
  /**
   * Makes a move in the notation, as an answer to the table `seen`: by default the latest. It resolves once the
   * host has saved the move and `table` shows it, however long that takes, or else with the refusal.
   */
  play(move: string, seen?: Pick<SeatedTable, 'match' | 'count'>): Promise<MoveRefusal | null>;
  /** Of the current match, from 0. `null` if it is not over, or if a rematch or `close` comes first. */
  finishedDeal(deal: number): Promise<FinishedDeal | null>;
  react(reaction: Reaction): void;
  /** Stops on this device, and keeps the seat. */
  close(): void;
}

export type GuestStatus =
  | 'calling'
  | 'host-away'
  | 'knocking'
  /** Still knocking, but every seat is taken or the match has begun: the host can only hand one over. */
  | 'full'
  | 'seated'
  /** Turned away, or the seat was given to another. Only a new pass can knock again. */
  | 'shut-out'
  | 'ended'
  | 'guest-must-update'
  | 'host-must-update';

export interface Guest extends TableClient {
  /** What was last heard of the host. It means little unless `connection` is `connected`. */
  readonly status: ReadonlySignal<GuestStatus>;
  /** Closes, and tells the host if it can, who frees the seat unless the match has begun. */
  leave(): void;
}

export interface Knock {
  readonly key: string;
  readonly name: string;
}

/** Someone, seated or not, whose version of the app cannot play with the host's. */
export interface Mismatch extends Knock {
  readonly mustUpdate: 'host' | 'guest';
}

/** Each change resolves once it is saved and shown. One that no longer applies does nothing. */
export interface Host extends TableClient {
  readonly knocks: ReadonlySignal<readonly Knock[]>;
  readonly mismatches: ReadonlySignal<readonly Mismatch[]>;
  /** Set when the engine or a save fails. The host has then closed, and the last save stands. */
  readonly fault: ReadonlySignal<{ readonly cause: unknown } | null>;
  /** To a new seat in the lobby, or at any time to the `seat` of a guest or a bot. */
  admit(key: string, seat?: number): Promise<void>;
  decline(key: string): Promise<void>;
  /** To a new seat in the lobby, or at any time to the `seat` of a guest or another bot. */
  seatBot(level: Level, seat?: number): Promise<void>;
  /** In the lobby. Later seats move up. */
  removeSeat(seat: number): Promise<void>;
  /** In the lobby, or once a match is over. */
  changeSetup(setup: TableSetup): Promise<void>;
  /** Deals the first match, or a rematch once one is over, from a fresh secret. */
  start(): Promise<void>;
  /** Closes, and tells the guests who are there that the table is gone for good. */
  end(): void;
}

/** By seat. */
interface DealtMove {
  readonly record: TableRecord;
  readonly views: readonly TableView[];
  readonly events: readonly (readonly TableEvent[])[];
}

/** The worker's `dealer` module. */
export interface DealerEngine {
  views(record: TableRecord): Promise<readonly TableView[]>;
  move(record: TableRecord, move: string): Promise<Outcome<DealtMove, TableRefusal>>;
  botMove(record: TableRecord, level: Level): Promise<string>;
  finishedDeal(record: TableRecord, deal: number): Promise<FinishedDeal>;
}

export interface TableDealer {
  readonly engine: DealerEngine;
  /** Nothing is shown or sent before this resolves. It must reject if another tab has saved the table since. */
  save(table: HostedTable, hostView: TableView | null): Promise<void>;
  /** How many milliseconds a bot waits before it moves at this table. */
  botPause(table: SeatedTable): number;
}
