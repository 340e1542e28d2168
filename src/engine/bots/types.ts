import type { Medal } from '../solver/types.ts';
import type { Cards, DealMove, Level, Score, SeatView, TableCard } from '../table/types.ts';

export type Draw = 'closed' | 'open' | 'drop';

export type Decision =
  { readonly do: Draw } | { readonly do: 'discard' | 'declare'; readonly card: TableCard };

/** A way of playing. It is not asked for a discard when the hand can be declared. */
export interface Bot {
  readonly draw: (view: SeatView) => Draw;
  readonly discard: (view: SeatView) => TableCard;
}

export interface WantedCard {
  readonly card: TableCard;
  /** How many copies the player has not seen. With 0 it can come only from the open pile. */
  readonly unseen: number;
}

/** What the coach would do, and why, from the player's view alone. */
export interface Advice {
  readonly move: DealMove;
  /** Of the hand after that move. With 1, any wanted card completes it. */
  readonly distance: number;
  /** The cards that would bring that hand nearer, jokers last. */
  readonly wanted: readonly WantedCard[];
  /** The next player, and what they have taken from the open pile and not thrown. */
  readonly next: { readonly seat: number; readonly collected: Cards };
  /** The estimated score for playing on. The coach drops when that is more than the drop costs. */
  readonly expectedPoints: number;
}

/** Where the copies of one card are, as far as a player knows. The five counts add up to those in play. */
export interface TrackedCard {
  readonly card: TableCard;
  readonly inHand: number;
  readonly inPile: number;
  /** Taken from the open pile by another player, and not thrown since. */
  readonly withOthers: number;
  readonly cut: number;
  readonly unseen: number;
}

/** A move in a finished deal where the coach, knowing only what the player knew, had a better one. */
export interface Slip {
  /** The frame of the replay that the move led to. */
  readonly frame: number;
  readonly seat: number;
  readonly played: DealMove;
  readonly better: Advice;
  /** In expected points. */
  readonly lost: number;
}

export interface Grade {
  /** A whole percentage: 100 for a player who lost nothing against the coach's moves. */
  readonly accuracy: number;
  readonly medal: Medal | null;
  /** Why there is no medal, whatever the accuracy: a drop, an invalid declaration, or a single turn. */
  readonly forfeit: 'drop' | 'invalid' | 'one-turn' | null;
}

export interface WorstSlip extends Slip {
  /** Among the deals judged, from 0. */
  readonly deal: number;
  /** For a slip in drawing, the card that lay open. */
  readonly open: TableCard | null;
  /** Of that deal. */
  readonly jokers: Cards;
}

/** What the coach makes of one seat's play. */
export interface Verdict extends Grade {
  /** The accuracy that each medal takes. */
  readonly targets: Readonly<Record<Medal, number>>;
  readonly worst: WorstSlip | null;
}

/** How a deal ended for a bot that played it in someone's seat. */
export interface BotOutcome extends Score {
  readonly level: Level;
  /** Turns on which it drew a card. */
  readonly turns: number;
}
