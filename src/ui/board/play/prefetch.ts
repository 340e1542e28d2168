import type { BoardAction, BoardPlay } from '../../../engine/board/types.ts';
import { boardEngine } from './engine.ts';

type Act = typeof boardEngine.act;

/** The engine's `act`, with one answer fetched ahead. The worker keeps no state, so an unused answer does no harm. */
export function createPrefetch(): { prepare(play: BoardPlay, move: string): void; act: Act } {
  let prepared: { play: BoardPlay; move: string; outcome: ReturnType<Act> } | undefined;
  return {
    prepare(play, move) {
      prepared = { play, move, outcome: boardEngine.act(play, { kind: 'move', move }) };
      // A failure matters only to the move that comes to use it.
      prepared.outcome.catch(() => {});
    },
    act(play: BoardPlay, action: BoardAction) {
      const known = prepared;
      const isKnown = known?.play === play && action.kind === 'move' && action.move === known.move;
      return isKnown ? known.outcome : boardEngine.act(play, action);
    },
  };
}
