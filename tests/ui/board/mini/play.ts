import type { BoardTurn } from '../../../../src/engine/board/types.ts';
import { act, open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

export function playOn(from: BoardTurn, ...moves: string[]) {
  return moves.reduce((turn, move) => {
    const outcome = act(turn.play, { kind: 'move', move });
    if (!outcome.ok) throw new Error(`${move}: ${outcome.refusal}`);
    return outcome.state;
  }, from);
}

export const playMini = (id: string, ...moves: string[]) =>
  playOn(open(freshBoard('mini', id, true)), ...moves);
