import type { ComponentType } from 'preact';
import type { BoardView, Meld } from '../../../engine/board/types.ts';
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

/** All that hints, medals, the result and the review need to know of one board game. */
export interface BoardMode {
  /** A medal is for at least a score, or for a win in at most so many shifts. */
  readonly medalsBy: 'score' | 'shifts';
  /** The whole games of the solver's that come with its targets. */
  readonly solverLines: readonly SolverLine[];
  /** How the game ended, at the top of its result. */
  readonly Headline: ComponentType<HeadlineProps>;
  /** The result's list of what was banked. */
  readonly Breakdown: ComponentType<{ readonly view: BoardView }>;
  /** A scale that holds all these scores. */
  chartScale(scores: readonly number[]): ChartScale;
  /** What banking the meld did. `view` is the position after it. */
  sayBanked(meld: Meld, view: BoardView): string;
  /** A hint's first step. */
  sayLookHere(meld: Meld): string;
  /** Why the position has no hint. It must claim no more than the search has shown. */
  sayNoHint(view: BoardView): string;
}
