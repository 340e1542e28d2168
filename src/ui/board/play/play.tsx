import './play.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/controls/button.tsx';
import { FLAG, REDO, UNDO } from '../../kit/icons/basic.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { HomeButton } from '../../kit/page/page.tsx';
import { boardWords } from '../../locales/en/board.ts';
import { BoardPicture } from '../picture/picture.tsx';
import { Grid } from './grid.tsx';
import type { PlayProps } from './props.ts';
import { Readout } from './readout.tsx';
import { ScoringGuide } from './scoring-guide.tsx';

const FinishDialog = lazy(() => import('./finish-dialog.tsx'));

interface BoardPlayProps extends PlayProps {
  /** The top bar, after Home. */
  readonly top: ComponentChildren;
  /** Between the top bar and the board. */
  readonly strip?: ComponentChildren;
  /** Fills the side panel, on a screen that has one. */
  readonly aside?: ComponentChildren;
  /** For the readout, when it has nothing else to show. */
  readonly idle?: ComponentChildren;
}

/** A board and its controls, filling the screen. */
export function BoardInPlay({ controller, top, strip, aside, idle }: BoardPlayProps): JSX.Element {
  return (
    <main class="board-game">
      <header class="bar">
        <HomeButton />
        {top}
      </header>
      {strip}
      <BoardPicture scene={controller.scene}>
        <Grid controller={controller} />
      </BoardPicture>
      <div class="aside">{aside}</div>
      <LiveScoringGuide controller={controller} />
      <Controls controller={controller}>
        <Readout controller={controller}>{idle}</Readout>
      </Controls>
    </main>
  );
}

const LiveScoringGuide = ({ controller }: PlayProps): JSX.Element => (
  <ScoringGuide meld={controller.verdict.value?.meld} />
);

function Controls({
  controller,
  children,
}: PlayProps & { readonly children: ComponentChildren }): JSX.Element {
  const words = boardWords.value;
  const { play, canUndo, canRedo } = controller.turn.value;
  const [isAsking, setAsking] = useState(false);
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
      {play.practice && (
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
      <Button bare icon={FLAG} label={words.finish[play.mode]} onClick={() => setAsking(true)} />
      {isAsking && <FinishDialog controller={controller} onClose={() => setAsking(false)} />}
    </div>
  );
}
