import type { ComponentType } from 'preact';
import { parseMove, squareName } from '../../../engine/board/notation.ts';
import { BoardInPlay } from '../../board/play/play.tsx';
import type { PlayProps } from '../../board/play/props.ts';
import { isSameMove } from '../../board/play/same-move.ts';
import { sayShift } from '../../board/play/speech.ts';
import { boardWords } from '../../locales/en/board.ts';
import { learnWords } from '../../locales/en/learn.ts';
import { locale } from '../../locales/language.ts';
import type { Lesson, Tutorial } from '../tutorial.ts';
import type { Step } from './script.ts';
import type { BoardWalkthrough } from './teach.ts';

interface BoardLessons<Topic extends string> {
  readonly steps: readonly Step<Topic>[];
  explain(step: Step<Topic>): Pick<Lesson, 'picture' | 'caption'>;
  /** The figures in the top bar. */
  readonly Standing: ComponentType<PlayProps>;
  /** Between the lesson and the board. */
  readonly Strip?: ComponentType;
  /** Over the board's squares. */
  readonly Overlay?: ComponentType<PlayProps>;
}

export function boardTutorial<Topic extends string>(
  { walkthrough, controller }: BoardWalkthrough,
  { steps, explain, Standing, Strip, Overlay }: BoardLessons<Topic>,
): Tutorial {
  return {
    walkthrough,
    lessons: () =>
      steps.map((step) => ({
        ...explain(step),
        topic: step.topic,
        directions: directionsFor(step),
        targets: () => targetsFor(step, controller.scene.trace.peek().map(squareName).join('-')),
        confirms: step.move === 'end',
      })),
    Stage: ({ title, skip, card }) => (
      <BoardInPlay
        controller={controller}
        top={
          <>
            <div class="standing">
              {title}
              <div class="figures">
                <Standing controller={controller} />
              </div>
            </div>
            {skip}
          </>
        }
        overlay={Overlay && <Overlay controller={controller} />}
        strip={
          <div class="teaching">
            {card}
            {Strip && <Strip />}
          </div>
        }
      />
    ),
  };
}

function directionsFor({ move: text, slip, refusal }: Step): string {
  const { directions } = learnWords.value;
  const move = parseMove(text);
  if (move.kind === 'shift') return directions.shift(sayShift(move));
  if (move.kind === 'end') return directions.confirm(boardWords.value.finish.rummy);
  if (slip) return directions.rubOut(slip);
  return directions[refusal ? 'bump' : 'trace'](new Intl.ListFormat(locale.value).format(text.split('-')));
}

/** What is left to do, given what is traced so far. */
function targetsFor({ move, slip }: Step, traced: string): string[] {
  const { kind } = parseMove(move);
  if (kind === 'shift') return [`[data-shift=${move}]`];
  if (kind === 'end') return ['.controls > .button:last-of-type'];
  // A trace that was tapped out, or whose drag must be confirmed, waits for the Bank button.
  if (isSameMove(traced, move)) return ['button.scoring'];
  const squares = traced === `${move}-${slip}` ? traced.split('-').slice(-2).reverse() : move.split('-');
  return squares.map((square) => `[data-square=${square}]`);
}
