import './layout.css';
import './standing.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/controls/button.tsx';
import { FLAG, REDO, UNDO } from '../../kit/icons/basic.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { HomeButton } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { BoardPicture } from '../picture/picture.tsx';
import { ignoreUnlessOneFinger } from './fingers.ts';
import { Grid } from './grid.tsx';
import type { PlayProps } from './props.ts';
import { Readout } from './readout.tsx';
import { ScoringGuide } from './scoring-guide.tsx';
import { useTurn } from './use-turn.ts';

const FinishDialog = lazy(() => import('./finish-dialog.tsx'));

interface BoardPlayProps extends PlayProps {
  /** The top bar, after Home. */
  readonly top: ComponentChildren;
  /** Between the top bar and the board. */
  readonly strip?: ComponentChildren;
  /** Lies over the board's squares. */
  readonly overlay?: ComponentChildren;
  /** Fills the side panel, on a screen that has one. */
  readonly aside?: ComponentChildren;
  /** Beside the scoring guide, where no message takes its place: a choice of rules. */
  readonly option?: ComponentChildren;
  /** In place of the scoring guide; `null` for none. */
  readonly guide?: ComponentChildren;
  /** Further buttons among the controls. */
  readonly actions?: ComponentChildren;
  /** For the readout, when it has nothing else to show. */
  readonly idle?: ComponentChildren;
}

/** A board and its controls, filling the screen. */
export function BoardInPlay({
  controller,
  top,
  strip,
  overlay,
  aside,
  option,
  guide = <LiveScoringGuide controller={controller} />,
  actions,
  idle,
}: BoardPlayProps): JSX.Element {
  return (
    <main class="board-game" onTouchEndCapture={ignoreUnlessOneFinger}>
      <header class="bar">
        <HomeButton />
        {top}
      </header>
      {strip}
      <BoardPicture scene={controller.scene}>
        <Grid controller={controller} />
        {overlay}
      </BoardPicture>
      <div class="aside">{aside}</div>
      {(option || guide) && (
        <div class="rules">
          {option}
          {guide}
        </div>
      )}
      <Controls controller={controller}>
        {actions}
        <Readout controller={controller}>{idle}</Readout>
        {controller.question}
      </Controls>
    </main>
  );
}

function LiveScoringGuide({ controller }: PlayProps): JSX.Element {
  const { presentation, traceCheck, turn } = controller;
  const showsWorth = useTurn(controller, ({ view }) => presentation.showsWorth(view));
  const Guide = presentation.Guide ?? ScoringGuide;
  return <Guide limits={turn.peek().view.limits} meld={showsWorth ? traceCheck.value?.meld : null} />;
}

function Controls({
  controller,
  children,
}: PlayProps & { readonly children: ComponentChildren }): JSX.Element {
  const words = boardWords.value;
  const canUndo = useTurn(controller, (turn) => turn.canUndo);
  const canRedo = useTurn(controller, (turn) => turn.canRedo);
  const offersRedo = useTurn(controller, (turn) => turn.undoIsFree);
  const over = useTurn(controller, ({ view }) => view.over);
  return (
    <div class="controls">
      <Button
        bare
        icon={UNDO}
        class="mirrored"
        label={words.takeBack}
        disabled={!canUndo}
        onClick={() => controller.act({ kind: 'undo' })}
      />
      {offersRedo && (
        <Button
          bare
          icon={REDO}
          class="mirrored"
          label={words.redo}
          disabled={!canRedo}
          onClick={() => controller.act({ kind: 'redo' })}
        />
      )}
      {children}
      {/* Keyed, so that a question that is open when the game ends is withdrawn. */}
      <FinishButton key={over} controller={controller} />
    </div>
  );
}

function FinishButton({ controller }: PlayProps): JSX.Element {
  const { mode, over } = controller.turn.peek().view;
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button
        bare
        icon={FLAG}
        label={boardWords.value.finish[mode]}
        disabled={over !== null}
        onClick={() => setAsking(true)}
      />
      {isAsking && <FinishDialog controller={controller} onClose={() => setAsking(false)} />}
    </>
  );
}
