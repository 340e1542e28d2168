import '../search/search.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { BoardView } from '../../../engine/board/types.ts';
import { Button } from '../../kit/controls/button.tsx';
import { announce } from '../../kit/feedback/announce.tsx';
import { RESTART, UNDO } from '../../kit/icons/basic.ts';
import { boardWords } from '../../locales/en/board.ts';
import { miniWords } from '../../locales/en/mini.ts';
import type { Controller } from '../play/controller.ts';
import type { PlayProps } from '../play/props.ts';

// What the player is told when there is no way on, with the ways back.

export function sayDeadEnd({ mini }: BoardView): string | undefined {
  return mini?.deadEnd ? miniWords.value.deadEnd[mini.deadEnd.kind] : undefined;
}

/** Takes back one move, and then any more that it takes to get out of a dead end. */
async function backOut({ turn, act }: Controller): Promise<void> {
  let movesLeft = turn.peek().play.moves.length;
  do {
    await act({ kind: 'undo' });
    movesLeft--;
  } while (movesLeft > 0 && turn.peek().view.mini?.deadEnd);
}

function BackOutButton({ controller }: PlayProps): JSX.Element {
  const isBusy = useRef(false);

  async function press(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    // This button is about to go, and would take the keyboard's focus with it.
    document.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus({ preventScroll: true });
    await backOut(controller);
    isBusy.current = false;
  }

  return <Button primary icon={UNDO} class="mirrored" label={boardWords.value.takeBack} onClick={press} />;
}

export function StartAgainButton({ controller }: PlayProps): JSX.Element {
  const words = miniWords.value;
  const { play, view } = controller.turn.value;

  async function startAgain(): Promise<void> {
    await controller.restart();
    if (controller.turn.peek().play.moves.length === 0) announce(words.startedAgain);
  }

  const isDisabled = play.moves.length === 0 || view.over !== null;
  return <Button bare icon={RESTART} label={words.startAgain} disabled={isDisabled} onClick={startAgain} />;
}

export function DeadEndNote({ controller }: PlayProps): JSX.Element {
  const { view } = controller.turn.value;
  return (
    <div class="note refusal" data-dead-end={view.mini?.deadEnd?.kind}>
      <div class="search way-back">
        <div>{sayDeadEnd(view)}</div>
        <BackOutButton controller={controller} />
      </div>
    </div>
  );
}

export function NoHintNote({ controller, why }: PlayProps & { readonly why: string }): JSX.Element {
  return (
    <div class="search way-back">
      <div>{why}</div>
      <BackOutButton controller={controller} />
      <StartAgainButton controller={controller} />
    </div>
  );
}
