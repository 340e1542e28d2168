import type { JSX } from 'preact';
import { allResults } from '../../../daily/result-index.ts';
import { CHAPTERS, COURSE_IDS } from '../../../engine/mini/notation.ts';
import { courseSlot, nextCourseId } from '../../../games/course.ts';
import { ChapterPicture } from '../../games/chapter-picture.tsx';
import { routeOf } from '../../games/game-route.tsx';
import type { PlayerHistory } from '../../history/use-history.ts';
import { courseWords } from '../../locales/en/course.ts';
import { Offer } from './offer.tsx';

/** The way in for a newcomer: the course's next puzzle, until a first daily game is finished. */
export function CourseOffer({
  played: { index, course },
}: {
  readonly played: PlayerHistory;
}): JSX.Element | null {
  const words = courseWords.value;
  const next = nextCourseId(course);
  const chapter = CHAPTERS.find(({ ids }) => next && ids.includes(next));
  if (!next || !chapter || allResults(index).length > 0) return null;
  const cleared = Object.keys(course).length;
  return (
    <Offer
      title={cleared === 0 ? words.startHere : words.carryOn}
      note={cleared === 0 ? words.startHereWhy : words.progress(cleared, COURSE_IDS.length)}
      href={routeOf(courseSlot(next))}
    >
      <ChapterPicture chapter={chapter.name} />
    </Offer>
  );
}
