import type { Tile } from '../engine/board/types.ts';
import type { Medal } from '../engine/solver/types.ts';

/** In the order shown. Add a name here, and the compiler lists all that the new game needs. */
export const GAME_NAMES = ['mini', 'rummy', 'twist', 'maze', 'table'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** From the least to the greatest. */
export const MEDALS = ['bronze', 'silver', 'gold', 'crown'] as const satisfies readonly Medal[];
export type { Medal };

/** A local calendar date, `2026-12-25`, which is also the id of that day's deal. Days sort as text. */
export type Day = string;

/** Where a game is kept. A day's id with `practice` is that day played again. */
export interface Slot {
  readonly game: GameName;
  readonly id: string;
  readonly practice: boolean;
}

export interface BestMeld {
  readonly tiles: readonly Tile[];
  readonly score: number;
}

/** How a game ended in which melds score points. */
export interface ScoredMelds {
  readonly score: number;
  readonly shifts: number;
  /** In the order banked. */
  readonly meldScores: readonly number[];
  readonly bestMeld: BestMeld | null;
}

export interface RummySummary extends ScoredMelds {
  readonly game: 'rummy';
  readonly tight: boolean;
}

/** Which twist it was is `twistOf(id)`. To name it here would put the random number generator in Rummy's first load. */
export interface TwistSummary extends ScoredMelds {
  readonly game: 'twist';
}

export interface MiniSummary {
  readonly game: 'mini';
  /** Mini has no points. This is the shifts over par, so the fewer the better; 0 if it was given up. */
  readonly score: number;
  readonly shifts: number;
  readonly par: number;
  readonly cleared: boolean;
}

export interface MazeSummary {
  readonly game: 'maze';
  readonly score: number;
  readonly shifts: number;
  /** Gates opened. */
  readonly gates: number;
  readonly won: boolean;
}

export interface TableSummary {
  readonly game: 'table';
  /** The player's penalty points: the fewer the better. */
  readonly score: number;
  readonly opponentScore: number;
  /** Turns on which the player drew a card. */
  readonly turns: number;
  readonly outcome: 'won' | 'lost' | 'first-drop' | 'middle-drop';
  /** Absent under Classic rules. */
  readonly club?: true | undefined;
}

/** A game in a player's hands, as far as every game is alike. The rest is the game's own plain data. */
export interface AnyPlay {
  readonly moves: readonly string[];
  /** Moves that were taken back and can be made again, in a game whose undo is free. */
  readonly undone?: readonly string[];
}

export type BoardSummary = MiniSummary | RummySummary | TwistSummary | MazeSummary;

/** How a game ended. All of it follows from the moves. */
export type Summary = BoardSummary | TableSummary;

export type SummaryOf<Name extends GameName> = Extract<Summary, { game: Name }>;

export interface Award {
  readonly medal?: Medal | undefined;
  readonly par?: number | undefined;
  /** At the table, as a percentage. A result without it has yet to be judged. */
  readonly accuracy?: number | undefined;
}

/** The first finish of one day's deal in one game. */
export type Result<Ending extends Summary = Summary> = Ending &
  Award & {
    readonly version: 1;
    readonly day: Day;
    /** The day on which the sitting with the first move began. A result is late when this comes after `day`. */
    readonly begun: Day;
    readonly hints: number;
    readonly moves: readonly string[];
  };

/** A deal and its moves: all that a link carries, and all that is needed to work out the score. */
export interface GameRecord {
  readonly game: GameName;
  readonly id: string;
  readonly tight: boolean;
  /** A table deal under Club rules. */
  readonly club?: true | undefined;
  readonly moves: readonly string[];
}
