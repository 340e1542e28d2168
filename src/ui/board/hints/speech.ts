import { squareName } from '../../../engine/board/notation.ts';
import type { BoardView, Square } from '../../../engine/board/types.ts';
import { sayTile } from '../play/speech.ts';

/** The squares that a hint lights up, each with its tile. */
export const saySquares = (view: BoardView, squares: readonly Square[]): string =>
  squares.map((square) => `${squareName(square)}, ${sayTile(view, square)}`).join('; ');
