import { computed } from '@preact/signals';
import { parseMove, parseSquares } from '../../../engine/board/notation.ts';
import type { Mode, Square } from '../../../engine/board/types.ts';
import { freshBoardPlay } from '../../../games/board-play.ts';
import { memorySave } from '../../../store/memory-save.ts';
import { lineOf, placeOf } from '../../board/picture/geometry.ts';
import { type Controller, openBoard } from '../../board/play/controller.ts';
import { type Course, createCourse } from '../course.ts';
import type { Script, Step } from './script.ts';

export interface BoardCourse {
  readonly course: Course;
  readonly controller: Controller;
}

const squaresIn = (text = ''): Square[] => parseSquares(text) ?? [];

/** A meld is the same from either end. */
export const isSameMove = (one: string, other: string): boolean =>
  one === other || one === other.split('-').reverse().join('-');

/** Opens a real board that takes the script's moves in order, and no others. */
export async function teachBoard(
  mode: Mode,
  { id, steps }: Script,
  isReady?: () => boolean,
): Promise<BoardCourse> {
  const course = createCourse(isReady);
  const step = computed(() => steps[course.progress.value.place]);
  const slot = { game: mode, id, practice: true };
  const controller = await openBoard(memorySave(slot, freshBoardPlay(mode, slot)), (action) =>
    course.attempt(action.kind === 'move' && isSameMove(action.move, step.peek()?.move ?? '')),
  );

  course.progress.subscribe(({ isPassed }) => {
    const now = step.peek();
    if (now && !isPassed) setUp(controller, now, steps[steps.indexOf(now) + 1]);
  });
  controller.news.subscribe((news) => {
    const now = step.peek();
    if (!now || !news || !('refusal' in news)) return;
    if (news.refusal === now.refusal) course.attempt(true);
    else if (now.slip) setUp(controller, now);
  });
  return { course, controller };
}

/** Lights what the step is about, and dims the rest. */
function setUp({ scene, tracer }: Controller, step: Step, next?: Step): void {
  const move = parseMove(step.move);
  const { maze } = scene.view.peek();
  tracer.drop();
  if (move.kind === 'shift') {
    const squares = [...lineOf(move), ...squaresIn(next?.move)];
    scene.pointers.value = { shift: move, squares, path: squaresIn(step.carries) };
  } else if (move.kind === 'bank') {
    const drawn = step.slip ? [...move.path, ...squaresIn(step.slip)] : [];
    const gate = (!step.refusal && maze?.gates[maze.opened]) || [];
    scene.pointers.value = { squares: [...move.path, ...drawn, ...gate], path: move.path };
    for (const [place, square] of drawn.entries()) {
      if (place === 0) tracer.grab?.(square);
      else tracer.drag(placeOf(square), placeOf(square));
    }
  }
}
