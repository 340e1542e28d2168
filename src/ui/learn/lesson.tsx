import './lesson.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../daily/types.ts';
import { settle } from '../app/idle.ts';
import { go } from '../app/route.ts';
import { celebrate } from '../feel/celebrate.ts';
import { cue } from '../feel/cue.ts';
import { learnWords } from '../locales/en/learn.ts';
import { shellWords } from '../locales/en/shell.ts';
import { announce } from '../shared/announce.tsx';
import { Button, Icon } from '../shared/button.tsx';
import { CHECK } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';
import type { Course } from './course.ts';

const PLAY = 'M8 5v14l11-7z';
const SKIP = 'M5 5v14l10-7zm14 0v14';

/** How one step is put to the player. */
export interface Lesson {
  readonly picture: ComponentChildren;
  readonly caption: string;
  /** The step without the hand, for a keyboard or a screen reader. */
  readonly directions: string;
}

interface LessonsProps {
  readonly lessons: readonly Lesson[];
}

export const titleOf = (game: Game): string => learnWords.value.title(shellWords.value.games[game]);

/** Back then leads to where the player came from, not into the tutorial again. */
const play = (game: Game) => (): void => go(`#/${game}`, { replace: true });

export function SkipButton({ game }: { readonly game: Game }): JSX.Element {
  return <Button bare icon={SKIP} label={learnWords.value.skip} onClick={play(game)} />;
}

const Picture = ({ picture }: Lesson): JSX.Element => (
  <div class="picture" dir="ltr" aria-hidden="true">
    {picture}
  </div>
);

/** The step in hand, over the player's progress. It also says each step aloud. */
export function LessonCard({ lessons, course }: LessonsProps & { readonly course: Course }): JSX.Element {
  const words = learnWords.value;
  const { place, isPassed, misses } = course.progress.value;
  const { caption, directions } = lessons[place] as Lesson;
  const progress = words.progress(place + 1, lessons.length);
  useEffect(settle, []);
  useEffect(
    () => announce((misses ? [words.notThat, directions] : [progress, caption, directions]).join(' ')),
    [place, misses],
  );
  return (
    <div key={misses} class={`lesson ${isPassed ? 'passed' : misses ? 'missed' : ''}`}>
      {/* All are laid out, so that the card is as tall as the longest and the game never moves. */}
      {lessons.map((lesson, each) => (
        <div key={each} class="step" aria-current={each === place && 'step'}>
          <Picture {...lesson} />
          <p>
            {lesson.caption} <small>{lesson.directions}</small>
          </p>
        </div>
      ))}
      <div class="pips" role="img" aria-label={progress}>
        {lessons.map((_, each) => (
          <i key={each} class={each < place + Number(isPassed) ? 'done' : each === place ? 'now' : ''} />
        ))}
      </div>
      {isPassed && <Icon path={CHECK} />}
    </div>
  );
}

/** The end of a tutorial: all that it showed, and the way to today's game. */
export function Ready({ game, lessons }: LessonsProps & { readonly game: Game }): JSX.Element {
  const words = learnWords.value;
  useEffect(() => {
    cue('win');
    celebrate(0.7);
  }, []);
  return (
    <Page class="learnt" title={words.ready}>
      <ul>
        {lessons.map((lesson, place) => (
          <li key={place} class="step" style={{ '--place': place }}>
            <Picture {...lesson} />
            <p>{lesson.caption}</p>
          </li>
        ))}
      </ul>
      <Button primary icon={PLAY} label={words.play} onClick={play(game)} />
    </Page>
  );
}
