import './result.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import { COURSE_IDS } from '../../../engine/mini/notation.ts';
import { NextGame } from '../../history/next-game.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { CAP } from '../../kit/icons/basic.ts';
import { FORWARD, SHUFFLE } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { courseWords } from '../../locales/en/course.ts';
import { miniWords } from '../../locales/en/mini.ts';
import {
  NewDealButton,
  PlayAgainButton,
  ResultPage,
  type ResultProps,
  ResultSummary,
  TakeBackButton,
} from '../game/result.tsx';
import { mini } from '../modes/mini.tsx';
import type { GameProps } from '../play/props.ts';
import { isInCourse, puzzleName, storeCourseMedal } from './course.ts';
import { ParLine } from './par-line.tsx';

export default function MiniResult(result: ResultProps): JSX.Element {
  const { slot, controller } = result;
  const turn = controller.turn.value;
  const isGivenUp = turn.view.over !== 'won';
  const isCourse = isInCourse(slot.id);
  // In the course it comes last, since there the way on is the next puzzle.
  const nextGame = <NextGame after={slot.game} />;

  // In case the tab was closed between the clearing and its medal.
  useLayoutEffect(() => storeCourseMedal(turn), [turn]);

  return (
    <ResultPage slot={slot} name={puzzleName(controller.save)}>
      {isGivenUp && <ParLine {...result} />}
      <ResultSummary {...result} />
      {!isCourse && nextGame}
      {isCourse ? (
        <CourseChoices {...result} />
      ) : (
        <div class="choices">
          {isGivenUp && <TakeBackButton {...result} />}
          <PlayAgainButton {...result} />
          <NewDealButton {...result} />
        </div>
      )}
      {!isGivenUp && <mini.Breakdown {...turn} />}
      {isCourse && nextGame}
    </ResultPage>
  );
}

function CourseChoices(game: GameProps): JSX.Element {
  const words = miniWords.value;
  const nextId = COURSE_IDS[COURSE_IDS.indexOf(game.slot.id) + 1];
  return (
    <div class="choices course-choices">
      <PlayAgainButton {...game} />
      <Button icon={CAP} label={courseWords.value.title} href="#/course" />
      {nextId ? (
        <Button primary icon={FORWARD} class="mirrored" label={words.nextPuzzle} href={`#/mini/${nextId}`} />
      ) : (
        <Button
          primary
          icon={SHUFFLE}
          label={courseWords.value.endless}
          onClick={() => go(`#/mini/${freshPracticeId()}`)}
        />
      )}
    </div>
  );
}
