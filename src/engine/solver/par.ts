import type { BoardState } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { lostKey } from '../maze/lost-key.ts';
import { MazeSearch } from './maze-search.ts';
import { movesOf, type SearchNode, withShift } from './node.ts';
import { quickWin } from './quick-win.ts';
import { banksFirst, countShifts } from './replay.ts';
import { type Search, stage } from './search.ts';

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
  mazeSearch = new MazeSearch(state),
): Search<Win | null> {
  if (lostKey(state.board, state.maze!, state.melds.length) !== null) return null;
  const start = mazeSearch.startNode(state);
  const widths = [...effort.widths];
  let stepsLeft = effort.steps;
  let lastCost = 0;
  let best: Win | null = null;
  const progress = () => 1 - stepsLeft / effort.steps;

  for (let fewest = 0; fewest <= LONGEST_WIN; fewest++) {
    const needsQuickSearch: boolean = fewest > SHALLOW && best?.shifts !== fewest;
    const width = needsQuickSearch ? widths.shift() : undefined;
    if (width) {
      mazeSearch.allow(width * QUICK_STEPS);
      const search = quickWin(mazeSearch, start, width, best ? best.shifts - 1 : LONGEST_WIN);
      const won: SearchNode | null = yield* stage(search, progress(), progress());
      if (won) best = winOf(won, false);
    }
    if (best?.shifts === fewest) return { ...best, proven: true };
    if (lastCost * LEAST_GROWTH > stepsLeft) break;

    mazeSearch.allow(stepsLeft);
    const won = yield* tryEveryLine(mazeSearch, start, fewest, effort.steps);
    if (won) return winOf(won, true);
    lastCost = stepsLeft - mazeSearch.stepsLeft;
    stepsLeft = mazeSearch.stepsLeft;
    if (stepsLeft === 0) break;
  }
  return best;
}

function winOf({ moveChain }: SearchNode, proven: boolean): Win {
  const moves = banksFirst(movesOf(moveChain));
  return { moves, shifts: countShifts(moves), proven };
}

/** A win in exactly so many shifts, if the budget reaches one. */
function* tryEveryLine(
  mazeSearch: MazeSearch,
  node: SearchNode,
  shifts: number,
  budget: number,
): Search<SearchNode | null> {
  if (shifts === 0) return mazeSearch.winWithoutShift(node);
  if (shifts <= SHALLOW) return winIn(mazeSearch, node, shifts);
  const branches: SearchNode[] = [];
  mazeSearch.someShift(node, (from, arrow) => {
    const next = withShift(from, arrow, mazeSearch.finder);
    if (next) branches.push(next);
    return false;
  });
  for (const branch of branches) {
    const won = yield* tryEveryLine(mazeSearch, branch, shifts - 1, budget);
    if (won) return won;
    yield 1 - mazeSearch.stepsLeft / budget;
  }
  return null;
}

/** The same for the last shifts of a line, where nearly all the time goes, without the cost of pausing. */
function winIn(mazeSearch: MazeSearch, node: SearchNode, shifts: number): SearchNode | null {
  let won: SearchNode | null = null;
  mazeSearch.someShift(node, (from, arrow) => {
    if (shifts === 1) won = mazeSearch.winAfterShift(from, arrow);
    else {
      const next = withShift(from, arrow, mazeSearch.finder);
      won = next && winIn(mazeSearch, next, shifts - 1);
    }
    return won !== null;
  });
  return won;
}
