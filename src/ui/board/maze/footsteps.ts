import { START } from '../../../engine/board/notation.ts';
import type { Square } from '../../../engine/board/types.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { cue } from '../../kit/feedback/cue.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { neighbourOf } from '../picture/geometry.ts';
import type { Controller } from '../play/controller.ts';
import type { InputMode } from '../play/input-mode.ts';
import { afterDrag } from '../play/tracing.ts';
import { closedGateAcross } from './corridors.ts';
import { type MazeScenery, mazeOf } from './scenery.ts';

/** The input mode that leads the walker. Dropping it gives the board back to tracing, and the walker runs on. */
export function walkByHand(controller: Controller, { corridors, walker, runOn }: MazeScenery): void {
  const { scene, inputMode, message, tracer, refuse } = controller;

  function walkTo(target: Square): void {
    const { gates, opened } = mazeOf(scene);
    if (target === walker.square.peek()) return;
    walker.runTo(target);
    cue('tick');
    message.value = null;
    if (target === gates[opened]?.[0]) announce(mazeWords.peek().atGate(opened + 1));
  }

  function stop(at: Square | null): void {
    const isGate = at !== null && closedGateAcross(mazeOf(scene), [walker.square.peek(), at]) >= 0;
    refuse(isGate ? 'gate-in-the-way' : 'wall-in-the-way', []);
  }

  const footsteps: InputMode = {
    tap(square) {
      // As far towards it as the gates allow.
      const way = corridors.between(walker.square.peek(), square);
      const { walkable } = mazeOf(scene);
      const barred = way.findIndex(
        (next, place) => place > 0 && !walkable[way[place - 1] ?? next]?.includes(next),
      );
      walkTo(way[barred - 1] ?? square);
      if (barred > 0) stop(way[barred] ?? null);
    },
    drag(from, to) {
      const floor = { tiles: scene.view.peek().tiles, steps: mazeOf(scene).walkable };
      walkTo(afterDrag([walker.square.peek()], from, to, floor).path.at(-1) ?? START);
    },
    step(direction) {
      const next = neighbourOf(walker.square.peek(), direction);
      if (next !== null && mazeOf(scene).walkable[walker.square.peek()]?.includes(next)) walkTo(next);
      else stop(next);
      return walker.square.peek();
    },
    drop() {
      inputMode.value = tracer;
      runOn();
    },
  };

  tracer.drop();
  message.value = null;
  inputMode.value = footsteps;
  // The walker has already run this stretch by itself, so it goes back to where the stretch begins.
  const { gates, opened } = mazeOf(scene);
  walker.runTo(gates[opened - 1]?.[1] ?? START);
  announce(mazeWords.peek().walking);
}
