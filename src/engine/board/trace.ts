import { joins } from './maze.ts';
import { countStandIns, endsOnStandIn, meldAt, SHORTEST_MELD } from './meld.ts';
import type { BoardState } from './state.ts';
import type { Refusal, Square, TraceCheck } from './types.ts';

/** Whether a trace banks. The path is judged before the tiles on it. */
export function checkTrace(state: BoardState, path: readonly Square[]): TraceCheck {
  const fault = pathFault(state, path);
  if (fault) return { meld: null, refusal: fault };
  if (path.length < SHORTEST_MELD) return { meld: null, refusal: 'too-short' };

  const { rules, board } = state;
  const meld = meldAt(board, path, rules.goldStacks);
  if (!meld) {
    const tiles = path.map((square) => board.tiles[square]!);
    return { meld, refusal: endsOnStandIn(tiles) ? 'ends-on-stand-in' : 'not-a-meld' };
  }
  if (countStandIns(meld.tiles) > rules.mostStandIns) return { meld, refusal: 'too-many-stand-ins' };
  return { meld, refusal: rules.meldRefusal(meld, state) };
}

function pathFault({ rules, board, maze, melds }: BoardState, path: readonly Square[]): Refusal | null {
  for (const [index, to] of path.entries()) {
    if (!board.tiles[to] || path.indexOf(to) < index) return 'broken-path';
    const from = path[index - 1];
    if (from !== undefined) {
      if (!rules.shape.neighbours[from]!.includes(to)) return 'broken-path';
      if (maze && !maze.passages.some((passage) => joins(passage, from, to))) return 'wall-in-the-way';
      if (maze?.gates.slice(melds.length).some((gate) => joins(gate, from, to))) return 'gate-in-the-way';
    }
    if (board.locked[to]) return 'square-is-locked';
  }
  return null;
}
