import { type BoardState, shiftsLeft } from '../board/state.ts';
import type { Mode, Move } from '../board/types.ts';
import { arrowsFor, isRedundant } from './arrows.ts';
import { rummyFinder } from './finder.ts';
import { movesOf, type SearchNode, startNode, withBank, withShift } from './node.ts';
import { type Effort, shortestWin } from './par.ts';
import { cameFrom, replayed } from './replay.ts';
import { alreadyFound, type Search } from './search.ts';
import type { Hint } from './types.ts';

const MOST_RUMMY_SHIFTS = 2;

/** Each further shift must make the meld this much better, so that following hints soon comes to a bank. */
const WORTH_A_SHIFT = 1.5;

/** Less than for par, since a player is waiting: enough to rule out every line of three shifts. */
const MAZE_EFFORT: Effort = { widths: [30, 300], steps: 30_000_000 };

const PLANNERS: Record<Mode, (state: BoardState) => Search<readonly Move[]>> = {
  rummy: goodMeld,
  maze: wayOut,
  twist: goodMeld,
  // Mini's hints are of another kind: see `miniHint`.
  mini: () => alreadyFound([]),
};

/** `null` once the game is over, if no meld of Rummy is within reach, or if no way out of a maze is found. */
export function* hintFor(state: BoardState): Search<Hint | null> {
  if (state.over) return null;
  const plan = yield* PLANNERS[state.rules.mode](state);
  const moves = plan.slice(0, plan.findIndex(({ kind }) => kind === 'bank') + 1);
  if (moves.length === 0) return null;

  const { moveList, state: after } = replayed(state, moves);
  const meld = after.melds.at(-1)!;
  const look = meld.path.map((end) =>
    moves.reduceRight((square, move) => cameFrom(square, move, state.board), end),
  );
  return { look, shifts: moveList.slice(0, -1), meld };
}

function* wayOut(state: BoardState): Search<readonly Move[]> {
  const win = yield* shortestWin(state, MAZE_EFFORT);
  return win?.moves ?? [];
}

/** The shifts, if any, and then the bank. */
function* goodMeld(state: BoardState): Search<Move[]> {
  const finder = rummyFinder(state);
  const arrows = arrowsFor(state.rules);
  const mostShifts = Math.min(MOST_RUMMY_SHIFTS, shiftsLeft(state));
  let layer = [startNode(state.board, finder)];
  let best: SearchNode | undefined;
  // A meld that does not pay for its shifts is still better to hear of than none.
  let toBeat = -Infinity;
  for (let shifts = 0; ; shifts++) {
    for (const node of layer) {
      const [meld] = node.melds;
      const gain = (meld?.score ?? 0) - shifts * state.rules.unspentShiftPay;
      if (!meld || gain <= toBeat) continue;
      best = withBank(node, meld);
      toBeat = gain;
    }
    if (shifts === mostShifts) return movesOf(best?.moveChain ?? null);
    yield shifts / mostShifts;
    if (toBeat > 0) toBeat *= WORTH_A_SHIFT;
    layer = layer.flatMap((node) =>
      arrows.flatMap((arrow) =>
        isRedundant(node.arrow, arrow) ? [] : (withShift(node, arrow, finder) ?? []),
      ),
    );
  }
}
