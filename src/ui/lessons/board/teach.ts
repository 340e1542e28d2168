import { computed } from '@preact/signals';
import { parseMove, parseSquares } from '../../../engine/board/notation.ts';
import type { Mode, Square } from '../../../engine/board/types.ts';
import { freshBoardPlay } from '../../../games/board-play.ts';
import { memorySave } from '../../../store/memory-save.ts';
import { lineOf, placeOf } from '../../board/picture/geometry.ts';
import type { Scene } from '../../board/picture/scene.ts';
import { type Controller, openBoard } from '../../board/play/controller.ts';
import { isSameMove } from '../../board/play/same-move.ts';
import { createWalkthrough, type Walkthrough } from '../walkthrough.ts';
import type { Script, Step } from './script.ts';

export interface BoardWalkthrough {
  readonly walkthrough: Walkthrough;
  readonly controller: Controller;
}

interface TeachingOptions {
  /** Holds the next step back until it answers true. */
  isReady?(): boolean;
  /** The squares that the next meld acts on, to be lit with it. */
  alsoLit?(scene: Scene): readonly Square[];
}

const squaresIn = (text = ''): Square[] => parseSquares(text) ?? [];

/** Opens a real board that takes the script's moves in order, and no others. */
export async function teachBoard(
  mode: Mode,
  { id, steps }: Script,
  { isReady, alsoLit }: TeachingOptions = {},
): Promise<BoardWalkthrough> {
  const walkthrough = createWalkthrough(isReady);
  const step = computed(() => steps[walkthrough.progress.value.place]);
  const slot = { game: mode, id, practice: true };
  const controller = await openBoard(memorySave(slot, freshBoardPlay(mode, slot)), (action) =>
    walkthrough.attempt(action.kind === 'move' && isSameMove(action.move, step.peek()?.move ?? '')),
  );

  /** Lights what the step is about, and dims the rest. */
  function setUp(now: Step): void {
    const { scene, tracer } = controller;
    const move = parseMove(now.move);
    tracer.drop();
    if (move.kind === 'shift') {
      const next = steps[steps.indexOf(now) + 1];
      const squares = [...lineOf(move), ...squaresIn(next?.move)];
      scene.pointers.value = { shift: move, squares, path: squaresIn(now.carries) };
    } else if (move.kind === 'bank') {
      const drawn = now.slip ? [...move.path, ...squaresIn(now.slip)] : [];
      const actedOn = alsoLit && !now.refusal ? alsoLit(scene) : [];
      scene.pointers.value = { squares: [...move.path, ...drawn, ...actedOn], path: move.path };
      for (const [place, square] of drawn.entries()) {
        if (place === 0) tracer.grab?.(square);
        else tracer.drag(placeOf(square), placeOf(square));
      }
    }
  }

  walkthrough.progress.subscribe(({ isPassed }) => {
    const now = step.peek();
    if (now && !isPassed) setUp(now);
  });
  controller.message.subscribe((message) => {
    const now = step.peek();
    if (!now || !message || !('refusal' in message)) return;
    if (message.refusal === now.refusal) walkthrough.attempt(true);
    else if (now.slip) setUp(now);
  });
  return { walkthrough, controller };
}
