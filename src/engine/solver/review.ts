import type { BoardState } from '../board/state.ts';
import type { Mode, Move } from '../board/types.ts';
import { mazeMoments } from './maze-review.ts';
import { rummyMoments } from './rummy-review.ts';
import { alreadyFound, type Search } from './search.ts';
import type { Moment } from './types.ts';

const MOST_MOMENTS = 3;

type Reviewer = (states: readonly BoardState[], moves: readonly Move[]) => Search<Moment[]>;

const REVIEWERS: Record<Mode, Reviewer> = {
  rummy: rummyMoments,
  maze: mazeMoments,
  twist: rummyMoments,
  mini: () => alreadyFound([]),
};

/** The few moments that mattered most, in the order played. `states` is the start and the state after each move. */
export function* reviewOf(states: readonly BoardState[], moves: readonly Move[]): Search<Moment[]> {
  const moments = yield* REVIEWERS[states[0]!.rules.mode](states, moves);
  return moments.slice(0, MOST_MOMENTS).sort((a, b) => a.at - b.at);
}
