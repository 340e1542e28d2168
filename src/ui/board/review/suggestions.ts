import type { Moment, MoveList, Targets } from '../../../engine/solver/types.ts';
import type { SolverLine } from '../../games/review-route.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { BOARD_MODES } from '../modes/registry.ts';

/** A line to watch beside the player's game. */
export interface Suggestion {
  /** The number of its pin on the chart, or the medal that it earns. */
  readonly badge: number | SolverLine;
  readonly text: string;
  readonly at: number;
  readonly line: MoveList;
}

function sayMoment(moment: Moment): string {
  const words = reviewWords.value;
  const { shifts, instead } = moment;
  if (!('meld' in moment))
    return instead === null ? words.missedWayOut(shifts) : words.shorterWayOut(shifts, instead);
  const { score } = moment.meld;
  return instead ? words.betterMeld(shifts, score, instead) : words.missedMeld(shifts, score);
}

/** The moments in the order that they came, then the solver's whole games. */
export function suggestionsOf(moments: readonly Moment[] = [], targets?: Targets): Suggestion[] {
  const words = reviewWords.value;
  const suggestions = moments.map(
    (moment, place): Suggestion => ({
      badge: place + 1,
      text: sayMoment(moment),
      at: moment.at,
      line: moment.line,
    }),
  );
  if (!targets) return suggestions;
  if ('silverLine' in targets)
    suggestions.push({ badge: 'silver', text: words.silverLine, at: 0, line: targets.silverLine });
  const text = BOARD_MODES[targets.mode].hasExactPar ? words.parLine : words.crownLine;
  suggestions.push({ badge: 'crown', text, at: 0, line: targets.crownLine });
  return suggestions;
}
