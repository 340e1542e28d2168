import './viewer.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { TransportButtons } from '../../kit/controls/transport.tsx';
import { announce } from '../../kit/feedback/announce.tsx';
import { CLOSE, SHIFTS } from '../../kit/icons/basic.ts';
import { markScreenReady } from '../../kit/page/first-screen.ts';
import { Title } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { number } from '../../locales/language.ts';
import { BoardPicture } from '../picture/picture.tsx';
import { sayLine } from '../play/speech.ts';
import { Chart } from './chart.tsx';
import { hasScore } from './headway.ts';
import type { Playback } from './playback.ts';
import { addScenery } from './scenery.ts';
import { sayMove, sayPosition } from './speech.ts';

interface ViewerProps {
  readonly playback: Playback;
  readonly title: string;
  readonly onClose: () => void;
  /** Positions to pin on the chart. */
  readonly marks?: readonly number[];
  /** Beside the buttons that step and play. */
  readonly action?: ComponentChildren;
  /** Between the board and the chart. */
  readonly children?: ComponentChildren;
}

/** A board with a chart of the score and the buttons to move through a game, filling the screen. */
export function Viewer({ playback, title, onClose, marks = [], action, children }: ViewerProps): JSX.Element {
  const frame = playback.frame.value;
  const { view } = frame;
  const words = boardWords.value;
  useEffect(() => {
    markScreenReady();
    return playback.pause;
  }, [playback]);

  return (
    <main class="replay">
      <header class="bar">
        <Button bare icon={CLOSE} label={reviewWords.value.back} onClick={onClose} />
        <div class="caption">
          <Title title={title} />
          <p>{sayMove(frame)}</p>
        </div>
        <div class="figures">
          {hasScore(view) && (
            <p data-score={view.score}>
              <span class="unseen">{words.score} </span>
              {number(view.score)}
            </p>
          )}
          <small role="img" aria-label={words.shiftsUsed(view.shifts)}>
            <Icon path={SHIFTS} />
            {number(view.shifts)}
          </small>
        </div>
      </header>
      <ReplayedBoard playback={playback} />
      {children}
      <Chart playback={playback} marks={marks} />
      <div class="choices">
        <Transport playback={playback} />
        {action}
      </div>
    </main>
  );
}

/** The board as the playback has it, with its rows written out for a screen reader. */
export function ReplayedBoard({ playback: { scene, frame } }: Pick<ViewerProps, 'playback'>): JSX.Element {
  const { view } = frame.value;
  useMemo(() => addScenery(scene), [scene]);
  return (
    <BoardPicture scene={scene}>
      <ul class="unseen" aria-label={boardWords.value.board}>
        {Array.from({ length: view.rows }, (_, line) => (
          <li key={line}>{sayLine(view, { kind: 'shift', direction: 'R', line })}</li>
        ))}
      </ul>
    </BoardPicture>
  );
}

export function Transport({ playback }: Pick<ViewerProps, 'playback'>): JSX.Element {
  function step(moves: number): void {
    playback.seek(playback.position.peek() + moves);
    announce(sayPosition(playback));
  }

  return (
    <TransportButtons
      position={playback.position.value}
      last={playback.timeline.value.frames.length - 1}
      isPlaying={playback.isPlaying.value}
      onStep={step}
      onPlay={playback.play}
      onPause={playback.pause}
    />
  );
}
