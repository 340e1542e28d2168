import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Icon } from '../kit/controls/button.tsx';
import { announce } from '../kit/feedback/announce.tsx';
import { celebrate } from '../kit/feedback/celebrate.ts';
import { cue } from '../kit/feedback/cue.ts';
import { CHECK } from '../kit/icons/basic.ts';
import { PLAY } from '../kit/icons/pages.ts';
import { Page } from '../kit/page/page.tsx';
import { learnWords } from '../locales/en/learn.ts';
import type { Lesson } from './tutorial.ts';
import type { Progress } from './walkthrough.ts';

interface LessonsProps {
  readonly lessons: readonly Lesson[];
}

const Picture = ({ picture }: Lesson): JSX.Element => (
  <div class="picture" dir="ltr" aria-hidden="true">
    {picture}
  </div>
);

/** The step in hand, over the player's progress. It also says each step aloud. */
export function LessonCard({ lessons, place, isPassed, misses }: LessonsProps & Progress): JSX.Element {
  const words = learnWords.value;
  const { caption, directions } = lessons[place] as Lesson;
  const progress = words.progress(place + 1, lessons.length);
  // The directions are always spoken, and are shown once the player has used the keyboard.
  const [hasKeyboard, setHasKeyboard] = useState(false);
  useEffect(() => {
    const notice = (): void => setHasKeyboard(true);
    addEventListener('keydown', notice);
    return () => removeEventListener('keydown', notice);
  }, []);
  useEffect(
    () => announce((misses ? [words.notThat, directions] : [progress, caption, directions]).join(' ')),
    [place, misses],
  );
  const isMissed = misses > 0 && !isPassed;
  const stepsDone = isPassed ? place + 1 : place;
  function pipOf(step: number): string {
    if (step < stepsDone) return 'done';
    return step === place ? 'now' : '';
  }
  return (
    <div
      key={misses}
      class={['lesson', isPassed && 'passed', isMissed && 'missed'].filter(Boolean).join(' ')}
    >
      {/* All are laid out, so that the card is as tall as the longest and the game never moves. */}
      {lessons.map((lesson, each) => (
        <div key={each} class="step" aria-current={each === place && 'step'}>
          <Picture {...lesson} />
          <p>
            {lesson.caption} <small class={hasKeyboard ? undefined : 'unseen'}>{lesson.directions}</small>
          </p>
        </div>
      ))}
      <div class="pips" role="img" aria-label={progress}>
        {lessons.map((_, each) => (
          <i key={each} class={pipOf(each)} />
        ))}
      </div>
      {isMissed && <p class="not-yet">{words.notThat}</p>}
      {isPassed && <Icon path={CHECK} />}
    </div>
  );
}

/** The end of a tutorial: all that it showed, and the way to today's game. */
export function Ready({ lessons, onPlay }: LessonsProps & { readonly onPlay: () => void }): JSX.Element {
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
      <Button primary icon={PLAY} label={words.play} onClick={onPlay} />
    </Page>
  );
}
