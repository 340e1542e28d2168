import { type Game, playOut } from '../board/game.ts';
import { formatMove } from '../board/notation.ts';
import { lineOf, slidesOf } from '../board/shift.ts';
import type { Board, Move, Square } from '../board/types.ts';
import type { Line } from './types.ts';

export const countShifts = (moves: readonly Move[]): number =>
  moves.filter(({ kind }) => kind === 'shift').length;

/** Where the tile that a move leaves on a square lay before it, given the board's locks. */
export const cameFrom = (square: Square, move: Move, board: Board): Square =>
  move.kind === 'shift' ? (slidesOf(board, move).find(({ to }) => to === square)?.from ?? square) : square;

/** The same play with each meld banked as soon as it stands, which is how a person would make it. */
export function keysFirst(moves: readonly Move[]): Move[] {
  const ordered: Move[] = [];
  for (const move of moves) {
    const mustFollow = (earlier: Move) =>
      move.kind !== 'bank' ||
      earlier.kind !== 'shift' ||
      lineOf(earlier).some((square) => move.path.includes(square));
    ordered.splice(ordered.findLastIndex(mustFollow) + 1, 0, move);
  }
  return ordered;
}

/** The searches keep a lighter board of their own, so nothing leaves them until the rules have replayed it. */
export function checked(start: Game, moves: readonly Move[]): { line: Line; game: Game } {
  const line = moves.map(formatMove);
  const { games, refusal } = playOut(start, moves);
  if (refusal)
    throw new Error(`The solver's move ${games.length} of ${line.join(' ')} is refused: ${refusal}`);
  return { line, game: games.at(-1)! };
}

/** As `checked`, with `end` added if the moves do not end the game themselves. */
export function checkedToEnd(start: Game, moves: readonly Move[]): { line: Line; game: Game } {
  const played = checked(start, moves);
  return played.game.over ? played : checked(start, [...moves, { kind: 'end' }]);
}
