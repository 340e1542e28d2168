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

/** The reasons that need only a few cards to show them. */
export type CardsReasonKind =
  /** The open card completes the hand, is a joker, goes into the meld shown, or is of more use than the card shown. */
  | 'wins'
  | 'joker'
  | 'melds'
  | 'replaces'
  /** For a closed card or a discard, with the unseen cards that would then complete the hand, or help it most. */
  | 'completes'
  | 'betterChance'
  | 'leastNeeded';

/** The one thing most worth saying for a move. */
export type Reason =
  | { readonly kind: CardsReasonKind; readonly cards: Cards }
  | { readonly kind: 'allMelds'; readonly groups: readonly Cards[] }
  /** What playing on is expected to cost; or what a card counts that goes with no other. */
  | { readonly kind: 'costly' | 'loose'; readonly points: number }
  /** The next seat took these cards, so it may want `than`. */
  | { readonly kind: 'safer'; readonly than: TableCard; readonly seat: number; readonly cards: Cards };

/** What the coach would do, and why, from the player's view alone. */
export interface Advice {
  readonly move: DealMove;
  readonly reason: Reason;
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
