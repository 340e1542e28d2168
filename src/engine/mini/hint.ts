import { lock } from '../board/grid.ts';
import { formatMove, GRID } from '../board/notation.ts';
import { slidesOf } from '../board/shift.ts';
import type { BoardState } from '../board/state.ts';
import type { Move, Square } from '../board/types.ts';
import { shortestClearing } from './solve.ts';
import type { MiniHint } from './types.ts';

/** `null` once the game is over. */
export function miniHint(state: BoardState): MiniHint | null {
  if (state.over) return null;
  const solution = shortestClearing(state);
  if (solution.kind !== 'cleared') return solution;
  const { moves, shifts } = solution;
  return { kind: 'next-move', groups: groupsOf(state, moves), move: formatMove(moves[0]!), shifts };
}

/** For each bank of a line, where its tiles lie before the line is played. */
export function groupsOf(state: BoardState, moves: readonly Move[]): Square[][] {
  const groups: Square[][] = [];
  const cameFrom = [...GRID];
  let { board } = state;
  for (const move of moves) {
    if (move.kind === 'shift') {
      const before = [...cameFrom];
      for (const { from, to } of slidesOf(state.rules.shape, board, move)) cameFrom[to] = before[from]!;
    } else if (move.kind === 'bank') {
      groups.push(move.path.map((square) => cameFrom[square]!));
      board = lock(board, move.path);
    }
  }
  return groups;
}
