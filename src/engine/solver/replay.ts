import { playOut } from '../board/game.ts';
import { formatMove } from '../board/notation.ts';
import { FULL_SHAPE } from '../board/shape.ts';
import { lineOf, slidesOf } from '../board/shift.ts';
import type { BoardState } from '../board/state.ts';
import type { Board, Move, Square } from '../board/types.ts';
import type { MoveList } from './types.ts';

export const countShifts = (moves: readonly Move[]): number =>
  moves.filter(({ kind }) => kind === 'shift').length;

/** Where the tile that a move leaves on a square lay before it, given the board's locks. */
export const cameFrom = (square: Square, move: Move, board: Board): Square =>
  move.kind === 'shift'
    ? (slidesOf(FULL_SHAPE, board, move).find(({ to }) => to === square)?.from ?? square)
    : square;

/** The same play with each meld banked as soon as it stands, which is how a person would make it. */
export function banksFirst(moves: readonly Move[]): Move[] {
  const ordered: Move[] = [];
  for (const move of moves) {
    const mustFollow = (earlier: Move) =>
      move.kind !== 'bank' ||
      earlier.kind !== 'shift' ||
      lineOf(FULL_SHAPE, earlier).some((square) => move.path.includes(square));
    ordered.splice(ordered.findLastIndex(mustFollow) + 1, 0, move);
  }
  return ordered;
}

/** The searches keep a lighter board of their own, so nothing leaves them until the rules have replayed it. */
export function replayed(
  start: BoardState,
  moves: readonly Move[],
): { moveList: MoveList; state: BoardState } {
  const moveList = moves.map(formatMove);
  const { states, refusal } = playOut(start, moves);
  if (refusal)
    throw new Error(`The solver's move ${states.length} of ${moveList.join(' ')} is refused: ${refusal}`);
  return { moveList, state: states.at(-1)! };
}

/** As `replayed`, with `end` added if the moves do not end the game themselves. */
export function replayedToEnd(
  start: BoardState,
  moves: readonly Move[],
): { moveList: MoveList; state: BoardState } {
  const played = replayed(start, moves);
  return played.state.over ? played : replayed(start, [...moves, { kind: 'end' }]);
}
