import type { ComponentType } from 'preact';
import type { BoardTurn, BoardView, Meld } from '../../../engine/board/types.ts';
import type { Targets } from '../../../engine/solver/types.ts';
import type { SolverLine } from '../../games/review-route.ts';

export interface HeadlineProps {
  readonly view: BoardView;
  /** Absent until they have been worked out. */
  readonly targets: Targets | undefined;
}

/** The upright axis of a review's chart. */
export interface ChartScale {
  readonly gridScores: readonly number[];
  /** From 0 at the foot of the chart to 1 at its top. */
  height(score: number): number;
}

/** How far a game has come, for one that has no score. */
export interface Headway {
  /** What the review charts. */
  figureOf(view: BoardView): number;
  say(view: BoardView): string;
}

/** All that hints, medals, the result and the review need to know of one board game. */
export interface BoardMode {
  /** A medal is for at least a score, or for a win in at most so many shifts. */
  readonly medalsBy: 'score' | 'shifts';
  /** The whole games of the solver's that come with its targets. */
  readonly solverLines: readonly SolverLine[];
  /** If so, bronze has no figure to show. */
  readonly anyWinEarnsBronze?: boolean;
  /** If so, the crown's line is called a line at par, and a review looks for no other. */
  readonly hasExactPar?: boolean;
  /** Takes the score's place in a review. */
  readonly headway?: Headway;
  /** How the game ended, at the top of its result. */
  readonly Headline: ComponentType<HeadlineProps>;
  /** The result's list of what was banked. */
  readonly Breakdown: ComponentType<Pick<BoardTurn, 'view' | 'play'>>;
  /** For a game with several kinds of deal: what a practice id starts with, to give one of the same kind as `id`. */
  kindOf?(id: string): string | undefined;
  /** A scale that holds all these scores. */
  chartScale(scores: readonly number[]): ChartScale;
  /** What banking the meld did, without a `Presentation`'s warnings. `view` is the position after it. */
  sayBankedBriefly(meld: Meld, view: BoardView): string;
  /** A hint's first step. `shiftCost` is what the shifts that it still needs would pay unspent. */
  sayLookHere(meld: Meld, shiftCost?: number): string;
  /** Why the position has no hint. It must claim no more than the search has shown. */
  sayNoHint(view: BoardView): string;
}
