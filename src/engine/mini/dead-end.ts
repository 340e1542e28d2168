import type { BoardState } from '../board/state.ts';
import type { DeadEnd } from '../board/types.ts';
import { cellOf, inPathsOfThree } from './cells.ts';
import { Position } from './position.ts';

/** Never calls a position lost that can be cleared. `null` is no promise that it can be. */
export function deadEndOf(state: BoardState): DeadEnd | null {
  const position = new Position(state);
  const walledIn = position.loose & ~inPathsOfThree(position.loose);
  const squares = state.rules.shape.squares.filter((square) => walledIn & (1 << cellOf(square)));
  if (squares.length > 0) return { kind: 'pocket', squares };
  return position.mayClear(position.loose) ? null : { kind: 'ranks' };
}
