import '../search/search.css';
import './hint-note.css';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../kit/controls/button.tsx';
import { announce } from '../../kit/feedback/announce.tsx';
import { BULB, CLOSE } from '../../kit/icons/basic.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { solverWords } from '../../locales/en/solver.ts';
import type { Pointers } from '../picture/scene.ts';
import type { Controller } from '../play/controller.ts';

/** How much of a hint has been told. */
export type Step = 'look' | 'shift' | 'trace';

/** One step of a hint, as the player gets it. */
export interface HintStep {
  readonly step: Step;
  readonly pointers: Pointers;
  readonly note: ComponentChildren;
  /** The note's words, and then the squares that the board lights up. Absent if they have been heard already. */
  readonly speech: string | undefined;
}

/** Puts a hint on the board, under it and into speech, until the player closes it. */
export interface HintDisplay {
  readonly isOpen: boolean;
  /** Give `onMore` if there is more to tell. */
  show(step: HintStep, onMore?: () => void): void;
  /** Notes what has the focus, for closing to hand it back. */
  rememberFocus(): void;
}

export function createHintDisplay({ scene, message }: Controller): HintDisplay {
  let isOpen = false;
  let opener: HTMLElement | null = null;

  function close(): void {
    isOpen = false;
    scene.pointers.value = {};
    message.value = null;
    opener?.focus();
  }

  return {
    get isOpen() {
      return isOpen;
    },
    show(step, onMore) {
      const { speech } = step;
      isOpen = true;
      scene.pointers.value = step.pointers;
      message.value = { content: <HintNote {...step} onMore={onMore} onClose={close} /> };
      // After the move that led here has been announced, which would otherwise replace these words.
      if (speech) queueMicrotask(() => announce(speech));
    },
    rememberFocus() {
      opener = document.activeElement as HTMLElement | null;
    },
  };
}

interface HintNoteProps extends HintStep {
  readonly onMore: (() => void) | undefined;
  readonly onClose: () => void;
}

function HintNote({ step, note, onMore, onClose }: HintNoteProps): JSX.Element {
  return (
    <div class="search hint-note" data-hint={step}>
      <div>
        <div>{note}</div>
        {onMore && (
          <Button bare class="tell-more" icon={BULB} label={solverWords.value.tellMore} onClick={onMore} />
        )}
      </div>
      <Button bare icon={CLOSE} label={shellWords.value.close} onClick={onClose} />
    </div>
  );
}
