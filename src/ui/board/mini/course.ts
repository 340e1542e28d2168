import type { BoardTurn } from '../../../engine/board/types.ts';
import { COURSE_IDS } from '../../../engine/mini/notation.ts';
import { courseNumber } from '../../../games/course.ts';
import { recordCourseClearing } from '../../../store/course.ts';
import type { OpenSave } from '../../../store/saves.ts';
import { nameOf } from '../../games/name.ts';
import { miniWords } from '../../locales/en/mini.ts';
import { solverEngine, targetsJob } from '../medals/targets.ts';

export const isInCourse = (id: string): boolean => COURSE_IDS.includes(id);

/** "12 of 48" in the course. Any other puzzle is named as the other games' deals are. */
export function puzzleName(save: OpenSave<unknown>): string {
  const { id } = save.slot;
  return isInCourse(id) ? miniWords.value.coursePlace(courseNumber(id), COURSE_IDS.length) : nameOf(save);
}

/** Stores the medal if this is a cleared puzzle of the course. To store it twice does no harm. */
export function storeCourseMedal(turn: BoardTurn): void {
  if (turn.view.over === 'won' && isInCourse(turn.play.id)) award(turn).catch(console.error);
}

async function award({ play, view }: BoardTurn): Promise<void> {
  const targets = await targetsJob(play).run();
  const medal = targets && (await solverEngine.medalFor(targets, view));
  if (medal) await recordCourseClearing(play.id, play.moves, medal);
}
