import { lostKey } from '../board/lost-key.ts';
import type { BoardState } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { Gates } from './gates.ts';
import { countShifts, keysFirst } from './line.ts';
import { quickWin } from './quick-win.ts';
import { type Search, stage } from './search.ts';
import { movesOf, type Sketch, withShift } from './sketch.ts';

export interface Win {
  readonly moves: readonly Move[];
  readonly shifts: number;
  /** Whether every shorter line has been ruled out. */
  readonly proven: boolean;
}

/** How hard to try. */
export interface Effort {
  /** Of each quick search in turn. A wider one runs only while a shorter win is still possible. */
  readonly widths: readonly number[];
  /** For trying every line. */
  readonly steps: number;
}

/** Enough to rule out every line of four shifts, and so to prove a par of five. */
const FULL_EFFORT: Effort = { widths: [30, 300], steps: 250_000_000 };

/** Trying every line of up to this many shifts is quicker than any guessing. */
const SHALLOW = 2;

/** A further shift seldom multiplies the work by less. A depth with no hope of being finished is not begun. */
const LEAST_GROWTH = 10;

const LONGEST_WIN = 60;

/** For one quick search, by each unit of its width. Only a board that no deal could give comes near it. */
const QUICK_STEPS = 1_000_000;

/**
 * The shortest win that can be found from here. Finding a line and ruling out shorter ones are separate jobs:
 * quick searches bring the length down, trying every line brings the bound up, and where they meet is a proof.
 */
export function* shortestWin(
  state: BoardState,
  effort = FULL_EFFORT,
  gates = new Gates(state),
): Search<Win | null> {
  if (lostKey(state.board, state.maze!, state.melds.length) !== null) return null;
  const start = gates.sketchOf(state);
  const widths = [...effort.widths];
  let stepsLeft = effort.steps;
  let lastCost = 0;
  let best: Win | null = null;
  const progress = () => 1 - stepsLeft / effort.steps;

  for (let fewest = 0; fewest <= LONGEST_WIN; fewest++) {
    const width = fewest > SHALLOW && best?.shifts !== fewest ? widths.shift() : undefined;
    if (width) {
      gates.allow(width * QUICK_STEPS);
      const search = quickWin(gates, start, width, best ? best.shifts - 1 : LONGEST_WIN);
      const won: Sketch | null = yield* stage(search, progress(), progress());
      if (won) best = winOf(won, false);
    }
    if (best?.shifts === fewest) return { ...best, proven: true };
    if (lastCost * LEAST_GROWTH > stepsLeft) break;

    gates.allow(stepsLeft);
    const won = yield* tryEveryLine(gates, start, fewest, effort.steps);
    if (won) return winOf(won, true);
    lastCost = stepsLeft - gates.stepsLeft;
    stepsLeft = gates.stepsLeft;
    if (stepsLeft === 0) break;
  }
  return best;
}

function winOf({ trail }: Sketch, proven: boolean): Win {
  const moves = keysFirst(movesOf(trail));
  return { moves, shifts: countShifts(moves), proven };
}

/** A win in exactly so many shifts, if the budget reaches one. */
function* tryEveryLine(gates: Gates, sketch: Sketch, shifts: number, budget: number): Search<Sketch | null> {
  if (shifts === 0) return gates.walkOut(sketch);
  if (shifts <= SHALLOW) return winIn(gates, sketch, shifts);
  const branches: Sketch[] = [];
  gates.someShift(sketch, (from, arrow) => {
    const next = withShift(from, arrow, gates.finder);
    if (next) branches.push(next);
    return false;
  });
  for (const branch of branches) {
    const won = yield* tryEveryLine(gates, branch, shifts - 1, budget);
    if (won) return won;
    yield 1 - gates.stepsLeft / budget;
  }
  return null;
}

/** The same for the last shifts of a line, where nearly all the time goes, without the cost of pausing. */
function winIn(gates: Gates, sketch: Sketch, shifts: number): Sketch | null {
  let won: Sketch | null = null;
  gates.someShift(sketch, (from, arrow) => {
    if (shifts === 1) won = gates.walkOutAfter(from, arrow);
    else {
      const next = withShift(from, arrow, gates.finder);
      won = next && winIn(gates, next, shifts - 1);
    }
    return won !== null;
  });
  return won;
}
