import { NEIGHBOURS } from './grid.ts';
import { isKey } from './keys.ts';
import { joins } from './maze.ts';
import { countStandIns, endsOnStandIn, meldAt, SHORTEST_MELD } from './meld.ts';
import type { Board, Maze, Meld, Refusal, Square } from './types.ts';

/** What a game is played on, and by which rules. */
export interface Position {
  readonly board: Board;
  /** `null` in Rummy. */
  readonly maze: Maze | null;
  readonly tight: boolean;
}

export interface Verdict {
  /** The meld that the tiles make, even one that these rules or this gate will not take. */
  readonly meld: Meld | null;
  readonly refusal: Refusal | null;
}

const TIGHT_STAND_INS = 2;

export const mostStandIns = ({ tight }: Position): number => (tight ? TIGHT_STAND_INS : Infinity);

/** Whether a trace banks, once `opened` gates are open. The path is judged before the tiles on it. */
export function judgeTrace(position: Position, opened: number, path: readonly Square[]): Verdict {
  const fault = pathFault(position, opened, path);
  if (fault) return { meld: null, refusal: fault };
  if (path.length < SHORTEST_MELD) return { meld: null, refusal: 'too-short' };

  const { board, maze } = position;
  const meld = meldAt(board, path);
  if (!meld) {
    const tiles = path.map((square) => board.tiles[square]!);
    return { meld, refusal: endsOnStandIn(tiles) ? 'ends-on-stand-in' : 'not-a-meld' };
  }
  if (countStandIns(meld.tiles) > mostStandIns(position)) return { meld, refusal: 'too-many-stand-ins' };
  return { meld, refusal: maze && !isKey(meld, opened) ? 'not-the-key' : null };
}

function pathFault({ board, maze }: Position, opened: number, path: readonly Square[]): Refusal | null {
  for (const [index, to] of path.entries()) {
    if (!board.tiles[to] || path.indexOf(to) < index) return 'broken-path';
    const from = path[index - 1];
    if (from !== undefined) {
      if (!NEIGHBOURS[from]!.includes(to)) return 'broken-path';
      if (maze && !maze.passages.some((passage) => joins(passage, from, to))) return 'wall-in-the-way';
      if (maze?.gates.slice(opened).some((gate) => joins(gate, from, to))) return 'gate-in-the-way';
    }
    if (board.locked[to]) return 'square-is-locked';
  }
  return null;
}
