import type { BoardAction, BoardPlay } from '../../src/engine/board/types.ts';
import { act, open } from '../../src/worker/board.ts';

function actionOf(word: string): BoardAction {
  if (word === 'undo' || word === 'redo') return { kind: word };
  return word === 'tight' ? { kind: 'set-tight', tight: true } : { kind: 'move', move: word };
}

/** Takes moves, `undo`, `redo` and `tight`, apart or with spaces between. Throws at a refusal. */
export function turnAfter(play: BoardPlay, ...texts: readonly string[]) {
  const words = texts.flatMap((text) => text.split(' '));
  return words.reduce((turn, word) => {
    const outcome = act(turn.play, actionOf(word));
    if (!outcome.ok) throw new Error(`${word}: ${outcome.refusal}`);
    return outcome.state;
  }, open(play));
}
