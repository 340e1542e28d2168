import { findMelds } from '../board/find.ts';
import { lock } from '../board/grid.ts';
import { GATES, isKey } from '../board/keys.ts';
import { corridorsOf, joins } from '../board/maze.ts';
import { FULL_SHAPE } from '../board/shape.ts';
import { lineOf, shifted, shiftsOf } from '../board/shift.ts';
import type { Board, Maze, Meld, Shift, Square } from '../board/types.ts';

/** By gate, the paths that would open it if none of their squares were locked. */
type KeysByGate = readonly (readonly (readonly Square[])[])[];

const SHIFTS = shiftsOf(FULL_SHAPE);

/** Whether a freshly dealt maze can be won with one shift or none, whichever keys are chosen. */
export function isTooEasy(dealt: Board, maze: Maze): boolean {
  const corridors = corridorsOf(maze, GATES);
  const crossesClosed = ({ path }: Meld, gate: number) =>
    maze.gates.slice(gate).some((closed) => path.some((to, index) => joins(closed, path[index - 1]!, to)));

  function keysOn(board: Board | null): KeysByGate {
    const melds = board ? findMelds(board, corridors) : [];
    return maze.gates.map((_, gate) =>
      melds.filter((meld) => isKey(meld, gate) && !crossesClosed(meld, gate)).map(({ path }) => path),
    );
  }

  // Where a shift puts the tiles depends only on the locks in its own line, so most answers can be reused.
  const known = new Map<string, KeysByGate>();
  function keysAfter(shift: Shift, board: Board): KeysByGate {
    const locks = lineOf(FULL_SHAPE, shift).filter((square) => board.locked[square]);
    const name = `${shift.direction}${shift.line}:${locks}`;
    if (!known.has(name)) known.set(name, keysOn(shifted(FULL_SHAPE, lock(dealt, locks), shift)));
    return known.get(name)!;
  }

  function wins(board: Board, keys: KeysByGate, gate: number, mayShift: boolean): boolean {
    if (gate === GATES) return true;
    if (!mayShift && keys.slice(gate).some((paths) => paths.length === 0)) return false;
    const opens = (path: readonly Square[]) =>
      !path.some((square) => board.locked[square]) && wins(lock(board, path), keys, gate + 1, mayShift);
    return (
      (mayShift && SHIFTS.some((shift) => wins(board, keysAfter(shift, board), gate, false))) ||
      keys[gate]!.some(opens)
    );
  }

  return wins(dealt, keysOn(dealt), 0, true);
}
