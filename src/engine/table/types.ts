import type { Card, Rank } from '../cards/types.ts';

/** `JK` is a printed joker. */
export type TableCard = Card | 'JK';

export type Cards = readonly TableCard[];

export type Rules = 'classic' | 'club';

export type Format = 'deals-1' | 'deals-2' | 'deals-3' | 'deals-6' | 'pool-101' | 'pool-201';

export type Level = 'easy' | 'medium' | 'expert';

/** All that decides what a hand is worth. */
export interface Terms {
  readonly rules: Rules;
  readonly wild: Rank;
}

/** A whole match: what is saved, shared and replayed. Seats count from 0, and seat 0 plays first. */
export interface TableRecord {
  readonly id: string;
  /** At a table across phones, 256 bits in hex that every shuffle follows from: an id can be found by trying. */
  readonly secret?: string;
  readonly rules: Rules;
  readonly format: Format;
  readonly players: number;
  /** In a pool, whether a player who has just gone out may come back once. */
  readonly rejoining?: boolean | undefined;
  /** For a match begun from a replay: its first deal, in place of the one that the id gives. */
  readonly dealt?: Dealt | undefined;
  /** In the notation, the bots' moves included. */
  readonly moves: readonly string[];
}

/** A deal as it was laid out: all its chance, with nothing of the id or the secret that it came from. */
export interface Dealt {
  readonly rules: Rules;
  /** By seat; empty for one that is out of the match. */
  readonly hands: readonly Cards[];
  readonly cut: TableCard;
  /** The card that begins the open pile. */
  readonly starter: TableCard;
  /** Next card first. */
  readonly closed: Cards;
  /** For each reshuffle, the new deck as places in the open pile, which is then always of the same size. */
  readonly reshuffles: readonly (readonly number[])[];
  /** The seat that plays first. */
  readonly first: number;
  readonly dropCosts: { readonly first: number; readonly middle: number };
}

/** A deal that is over. It says nothing of any other deal, so anyone at the table may have it. */
export interface FinishedDeal {
  readonly dealt: Dealt;
  readonly moves: readonly string[];
}

/** A move by the seat whose turn it is. */
export type DealMove =
  | { readonly kind: 'closed' | 'open' | 'drop' }
  | { readonly kind: 'discard'; readonly card: TableCard }
  | { readonly kind: 'declare'; readonly card: TableCard; readonly groups: readonly Cards[] };

export type TableMove =
  DealMove | { readonly kind: 'next' } | { readonly kind: 'rejoin'; readonly seat: number };

export type TableRefusal =
  | 'match-over'
  | 'deal-over'
  | 'deal-not-over'
  | 'draw-first'
  | 'already-drawn'
  | 'joker-stays'
  | 'not-in-hand'
  | 'just-taken'
  | 'not-the-hand'
  | 'cannot-rejoin';

export interface PlayedTurn {
  readonly seat: number;
  readonly took: TableCard | 'closed';
  readonly threw: TableCard;
  readonly invalid?: true;
}

export type Turn =
  PlayedTurn | { readonly seat: number; readonly dropped: true } | { readonly reshuffled: true };

/** All that a player at the table could know, and all that a bot is ever given. */
export interface SeatView extends Terms {
  readonly players: number;
  readonly seat: number;
  readonly cut: TableCard;
  /** The card that began the open pile. */
  readonly starter: TableCard;
  /** The seats no longer in this deal. */
  readonly out: readonly number[];
  readonly hand: Cards;
  /** The card that may be taken from the open pile now. */
  readonly open: TableCard | null;
  readonly took: TableCard | 'closed' | null;
  readonly dropCost: number | null;
  /** This deal's finished turns, oldest first. */
  readonly turns: readonly Turn[];
}

export type MeldKind = 'pure' | 'sequence' | 'set' | 'invalid';

export interface Group {
  readonly cards: Cards;
  readonly kind: MeldKind;
  /** Whether its cards count against the hand. Under Club rules even a meld's can. */
  readonly counted: boolean;
  /** What it adds to the hand's points. */
  readonly points: number;
}

/** A hand judged as grouped. */
export interface Grouping {
  readonly groups: readonly Group[];
  /** At most 80. */
  readonly points: number;
  /** The first reason why these groups are not a valid declaration. */
  readonly fault: null | 'not-thirteen' | 'no-pure-sequence' | 'no-second-sequence' | 'not-all-melds';
}

/** The cheapest grouping of a hand, with any cards outside melds as its last group. */
export interface Arrangement extends Grouping {
  /** With 14 cards that can be declared, the one to put aside. The groups then hold the other 13. */
  readonly aside: TableCard | null;
  readonly distance: number;
}

export interface Seat {
  /** `out` is out of the match; `put-out` is out of the deal, for an invalid declaration under Club rules. */
  readonly status: 'playing' | 'dropped' | 'put-out' | 'out';
  readonly cards: number;
  /** The score that a drop or an invalid declaration has already settled for this deal. */
  readonly fixed: number | null;
  /** Over the finished deals. */
  readonly total: number;
}

export type ScoreReason = 'declared' | 'last-in' | 'counted' | 'first-drop' | 'middle-drop' | 'invalid';

export interface Score {
  readonly points: number;
  readonly reason: ScoreReason;
}

/** One line of the scoresheet. */
export interface DealResult {
  readonly ending: 'declared' | 'last-in' | 'deck-spent' | 'turn-limit';
  readonly winner: number | null;
  /** By seat; `null` for one that was out of the match. */
  readonly scores: readonly (Score | null)[];
}

/** Between two deals of a pool, the seats that may come back and the total that each would then have. */
export interface RejoinOffer {
  readonly seats: readonly number[];
  readonly total: number;
}

export interface Rejoin {
  readonly seat: number;
  /** The deal in which it went out, from 0. */
  readonly afterDeal: number;
  readonly total: number;
}

/** Everything that is drawn or spoken at the table, so that the page needs no rules. */
export interface TableView extends Terms {
  readonly format: Format;
  /** Whose view this is. With `null` it holds only what everybody can see. */
  readonly seat: number | null;
  /** From 0. */
  readonly deal: number;
  /** Whether this deal is an extra one, among the seats tied for the lowest total. */
  readonly tieBreak: boolean;
  readonly phase: 'draw' | 'discard' | 'deal-over' | 'match-over';
  /** The seat to move, or the one that moved last once the deal is over. */
  readonly turn: number;
  /** In the order received, so a card just drawn is last. */
  readonly hand: Cards;
  /** The cards that are jokers in this deal: `JK` and the four of the wild rank. */
  readonly jokers: Cards;
  readonly cut: TableCard;
  readonly starter: TableCard;
  /** The open pile, top last. */
  readonly pile: Cards;
  /** Whether the seat to move may take the top of the pile. */
  readonly canTakeOpen: boolean;
  /** What the seat to move has drawn. An open card cannot be given up this turn, and nor can its twin. */
  readonly took: TableCard | 'closed' | null;
  /** How many cards the closed deck holds. */
  readonly closed: number;
  /** What dropping would cost the seat to move, or `null` where it is not allowed. */
  readonly dropCost: number | null;
  readonly turns: readonly Turn[];
  readonly seats: readonly Seat[];
  readonly sheet: readonly DealResult[];
  readonly rejoining: boolean;
  /** It stands until the next deal. The engine does not know which seats are bots, who never take it. */
  readonly rejoinOffer: RejoinOffer | null;
  readonly rejoins: readonly Rejoin[];
  /** Of the match. */
  readonly winner: number | null;
}

/** What a move did, in order, for the page to animate and announce. */
export type TableEvent =
  | {
      readonly kind: 'drew';
      readonly seat: number;
      readonly from: 'closed' | 'open';
      /** `null` for another seat's card from the closed deck. */
      readonly card: TableCard | null;
    }
  | { readonly kind: 'discarded'; readonly seat: number; readonly card: TableCard }
  | { readonly kind: 'declared'; readonly seat: number; readonly card: TableCard; readonly valid: boolean }
  | { readonly kind: 'dropped'; readonly seat: number; readonly cost: number }
  | { readonly kind: 'rejoined'; readonly seat: number; readonly total: number }
  | { readonly kind: 'reshuffled' | 'dealt' }
  | { readonly kind: 'deal-over'; readonly result: DealResult }
  | { readonly kind: 'match-over'; readonly winner: number };

export interface TableStep {
  readonly record: TableRecord;
  readonly view: TableView;
  readonly events: readonly TableEvent[];
}

/** A hand at the end of a deal. Its grouping's points are its score only if the reason is `counted`. */
export interface ShownHand extends Score {
  readonly seat: number;
  readonly grouping: Grouping;
}

export interface Showdown extends Terms, Pick<DealResult, 'ending' | 'winner'> {
  readonly cut: TableCard;
  readonly jokers: Cards;
  readonly hands: readonly ShownHand[];
}

/** The table with every card face up: as dealt in the first frame, and then after each move. */
export interface ReplayFrame {
  readonly events: readonly TableEvent[];
  /** The seat to move, or the one that moved last once the deal is over. */
  readonly turn: number;
  readonly took: TableCard | 'closed' | null;
  /** By seat. */
  readonly statuses: readonly Seat['status'][];
  /** By seat, each in its best arrangement; `null` for one that was out of the match. */
  readonly hands: readonly (Grouping | null)[];
  /** The closed deck, next card first. */
  readonly closed: Cards;
  /** The open pile, top last. */
  readonly pile: Cards;
}

export interface Replay extends FinishedDeal, Terms {
  readonly cut: TableCard;
  readonly jokers: Cards;
  readonly frames: readonly ReplayFrame[];
}

export interface MatchSummary {
  readonly over: boolean;
  readonly totals: readonly number[];
  readonly winner: number | null;
}

/** Why a record from a link or a backup cannot be trusted. */
export type RecordRefusal = TableRefusal | 'not-a-record' | 'not-the-daily-deal' | 'not-the-bot';
