import './tutorial.css';
import type { ComponentChildren, JSX } from 'preact';
import { parseMove, squareName } from '../../../engine/board/notation.ts';
import type { Mode } from '../../../engine/board/types.ts';
import { BoardInPlay } from '../../board/play.tsx';
import { sayShift } from '../../board/speech.ts';
import { boardWords } from '../../locales/en/board.ts';
import { learnWords } from '../../locales/en/learn.ts';
import { locale } from '../../locales/language.ts';
import { Title } from '../../shared/page.tsx';
import { type Lesson, LessonCard, Ready, SkipButton, titleOf } from '../lesson.tsx';
import { Pointer } from '../pointer.tsx';
import type { Step } from './script.ts';
import { type BoardCourse, isSameMove } from './teach.ts';

interface BoardTutorialProps<Topic extends string> extends BoardCourse {
  readonly mode: Mode;
  readonly steps: readonly Step<Topic>[];
  readonly explain: (step: Step<Topic>) => Omit<Lesson, 'directions'>;
  /** The figures in the top bar. */
  readonly standing: ComponentChildren;
  /** Between the lesson and the board. */
  readonly children?: ComponentChildren;
}

export function BoardTutorial<Topic extends string>(props: BoardTutorialProps<Topic>): JSX.Element {
  const { mode, steps, explain, standing, children, course, controller } = props;
  const lessons = steps.map((step) => ({ ...explain(step), directions: directionsFor(step) }));
  const { place, isPassed } = course.progress.value;
  const step = steps[place];
  if (!step) return <Ready game={mode} lessons={lessons} />;
  return (
    <div class="board-tutorial" data-topic={step.topic}>
      <BoardInPlay
        controller={controller}
        top={
          <>
            <div class="standing">
              <Title title={titleOf(mode)} />
              <div class="figures">{standing}</div>
            </div>
            <SkipButton game={mode} />
          </>
        }
        strip={
          <div class="teaching">
            <LessonCard course={course} lessons={lessons} />
            {children}
          </div>
        }
      />
      {!isPassed && <BoardPointer step={step} controller={controller} />}
    </div>
  );
}

function directionsFor({ move: text, slip, refusal }: Step): string {
  const { directions } = learnWords.value;
  const move = parseMove(text);
  if (move.kind === 'shift') return directions.shift(sayShift(move));
  if (move.kind === 'end') return directions.confirm(boardWords.value.finish.rummy);
  if (slip) return directions.rubOut(slip);
  return directions[refusal ? 'bump' : 'trace'](new Intl.ListFormat(locale.value).format(text.split('-')));
}

function BoardPointer({
  step,
  controller,
}: Pick<BoardCourse, 'controller'> & { readonly step: Step }): JSX.Element {
  const traced = controller.scene.trace.value.map(squareName).join('-');
  return <Pointer targets={targetsFor(step, traced)} confirms={step.move === 'end'} />;
}

/** What is left to do, given what is traced so far. */
function targetsFor({ move, slip }: Step, traced: string): string[] {
  const { kind } = parseMove(move);
  if (kind === 'shift') return [`[data-shift=${move}]`];
  if (kind === 'end') return ['.controls > .button:last-of-type'];
  // A trace that was tapped out, or whose drag must be confirmed, waits for the Bank button.
  if (isSameMove(traced, move)) return ['button.tally'];
  const squares = traced === `${move}-${slip}` ? traced.split('-').slice(-2).reverse() : move.split('-');
  return squares.map((square) => `[data-square=${square}]`);
}
