import './course.css';
import type { JSX } from 'preact';
import { CHAPTERS, COURSE_IDS } from '../../../engine/mini/notation.ts';
import type { Chapter } from '../../../engine/mini/types.ts';
import { type CourseProgress, courseNumber, courseSlot, nextCourseId } from '../../../games/course.ts';
import { ChapterPicture } from '../../games/chapter-picture.tsx';
import { routeOf } from '../../games/game-route.tsx';
import { PracticeKinds } from '../../games/practice-kinds.tsx';
import { useHistory } from '../../history/use-history.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { HELP } from '../../kit/icons/basic.ts';
import { PLAY } from '../../kit/icons/pages.ts';
import { Page } from '../../kit/page/page.tsx';
import { courseWords } from '../../locales/en/course.ts';
import { medalWords } from '../../locales/en/medals.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { number } from '../../locales/language.ts';
import { listed } from '../../locales/listed.ts';

/** `#/course`: the map of Mini's course. Every puzzle is open from the start. */
export default function CourseScreen(): JSX.Element {
  const { games, howToPlay } = shellWords.value;
  const progress = useHistory()?.course;
  return (
    <Page
      title={listed(games.mini, courseWords.value.title)}
      class="course"
      actions={<Button bare icon={HELP} label={howToPlay} href="#/help/mini" />}
    >
      {progress && <CourseMap progress={progress} />}
    </Page>
  );
}

function CourseMap({ progress }: { readonly progress: CourseProgress }): JSX.Element {
  const words = courseWords.value;
  const next = nextCourseId(progress);
  const cleared = Object.keys(progress).length;
  return (
    <>
      <div class="course-progress">
        <label>
          {next ? words.progress(cleared, COURSE_IDS.length) : words.complete}
          <progress max={COURSE_IDS.length} value={cleared} />
        </label>
        {next && (
          <Button
            primary
            icon={PLAY}
            label={words.puzzle(courseNumber(next))}
            href={routeOf(courseSlot(next))}
          />
        )}
      </div>
      {!next && <EndlessPractice />}
      <div class="chapters">
        {CHAPTERS.map((chapter) => (
          <ChapterPanel key={chapter.name} chapter={chapter} progress={progress} />
        ))}
      </div>
      {next && <EndlessPractice />}
    </>
  );
}

interface ChapterPanelProps {
  readonly chapter: Chapter;
  readonly progress: CourseProgress;
}

function ChapterPanel({ chapter: { name, ids }, progress }: ChapterPanelProps): JSX.Element {
  const words = courseWords.value;
  const next = nextCourseId(progress);
  return (
    <section class="panel stack chapter">
      <header class="bar">
        <ChapterPicture chapter={name} />
        <div>
          <h2>{words.chapters[name]}</h2>
          <p class="muted">{words.ideas[name]}</p>
        </div>
      </header>
      <div class="puzzles">
        {ids.map((id) => {
          const medal = progress[id];
          return (
            <a
              key={id}
              href={routeOf(courseSlot(id))}
              data-medal={medal}
              aria-current={id === next ? 'step' : undefined}
              aria-label={listed(words.puzzle(courseNumber(id)), medal && medalWords.value[medal])}
            >
              {number(courseNumber(id))}
              {medal && <MedalBadge medal={medal} />}
              {id === next && <Icon path={PLAY} />}
            </a>
          );
        })}
      </div>
    </section>
  );
}

function EndlessPractice(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{courseWords.value.endless}</h2>
      <PracticeKinds game="mini" />
    </section>
  );
}
