import type { BoardState } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { OutOfSteps } from './budget.ts';
import { deadEndOf } from './dead-end.ts';
import { LineSearch, type SearchLimits } from './search.ts';

export type Solution =
  /** No line has fewer shifts. */
  | { readonly kind: 'cleared'; readonly moves: readonly Move[]; readonly shifts: number }
  /** There is no line within `mostShifts` and `earlyBanks`. */
  | { readonly kind: 'impossible' }
  /** The steps ran out first. */
  | { readonly kind: 'unsettled' };

interface ClearingLimits extends SearchLimits {
  readonly mostShifts: number;
}

/** Few enough to give up quickly, and enough for most Sunday puzzles after a stray shift. */
const USUAL_STEPS = 12_000_000;

/** A search meets its first remembered position, the start, when it looks for a line of this many shifts. */
const FIRST_REMEMBERING = 2;

/** A shortest line that clears a Mini from any position. */
export function shortestClearing(
  state: BoardState,
  { steps = USUAL_STEPS, mostShifts = Infinity, earlyBanks = true }: Partial<ClearingLimits> = {},
): Solution {
  if (deadEndOf(state)) return { kind: 'impossible' };
  const search = new LineSearch(state, { steps, earlyBanks });
  try {
    for (let shifts = 0; shifts <= mostShifts; shifts++) {
      const metBefore = search.positionsMet;
      const moves = firstLine(search, shifts);
      if (moves) return { kind: 'cleared', moves, shifts };
      // If one more shift leads nowhere new, every position that can be reached has been tried.
      if (shifts >= FIRST_REMEMBERING && search.positionsMet === metBefore) break;
    }
    return { kind: 'impossible' };
  } catch (error) {
    if (error instanceof OutOfSteps) return { kind: 'unsettled' };
    throw error;
  }
}

function firstLine(search: LineSearch, shifts: number): Move[] | undefined {
  let line: Move[] | undefined;
  search.findLines(shifts, (moves) => {
    line = moves;
    return true;
  });
  return line;
}
