import type { BoardView } from '../../../engine/board/types.ts';
import { search } from '../../../worker/search-client.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { miniWords } from '../../locales/en/mini.ts';
import { createHintDisplay, type HintStep } from '../hints/display.tsx';
import { createHintFinder } from '../hints/finder.tsx';
import { mini } from '../modes/mini.tsx';
import type { Controller } from '../play/controller.ts';
import { sentences } from '../play/speech.ts';
import { follow, type MiniHintProgress, pointersTo } from './hint-progress.ts';
import { NoHintNote } from './notes.tsx';
import { sayGroups, sayInFull, sayInstruction } from './speech.ts';

/** Answers what the hint button does: it shows which tiles belong together, and then the next move. */
export function createMiniHints(controller: Controller): () => void {
  const { turn, scene, message } = controller;
  const display = createHintDisplay(controller);
  let progress: MiniHintProgress | null = null;

  function show(shown: MiniHintProgress): void {
    progress = shown;
    display.show(describe(shown, turn.peek().view), shown.isMoveTold ? undefined : tellMove);
  }

  function tellMove(): void {
    if (progress?.next) show({ ...progress, isMoveTold: true });
    else find();
  }

  function explain(why: string): void {
    progress = null;
    scene.pointers.value = {};
    message.value = { content: <NoHintNote controller={controller} why={why} /> };
    announce(why);
  }

  const find = createHintFinder(controller, {
    search: (play, options) => search('solver', 'miniHint', [play], options),
    isHint: (hint) => hint?.kind === 'next-move',
    onFound(hint) {
      if (hint?.kind === 'impossible') explain(miniWords.peek().impossible);
      if (hint?.kind === 'unsettled') explain(mini.sayNoHint());
      // With groups on show already, it was the move that was asked for.
      if (hint?.kind === 'next-move')
        show({ groups: hint.groups, next: hint, isMoveTold: progress !== null });
    },
  });

  turn.subscribe((next) => {
    progress = progress && display.isOpen ? follow(progress, next) : null;
    // The player is at work on the groups, and need not hear them all again after each move.
    if (progress) display.show({ ...describe(progress, next.view), speech: undefined }, tellMove);
  });

  return () => {
    controller.inputMode.peek().drop();
    if (turn.peek().view.over) return;
    display.rememberFocus();
    if (!progress) find();
    else if (display.isOpen) tellMove();
    else show(progress);
  };
}

function describe({ groups, next, isMoveTold }: MiniHintProgress, view: BoardView): HintStep {
  if (next && isMoveTold) {
    const pointers = pointersTo(next.move);
    return {
      step: pointers.shift ? 'shift' : 'trace',
      pointers: { groups, ...pointers },
      note: sayInstruction(pointers),
      speech: sayInFull(view, pointers),
    };
  }
  const note = sentences(mini.sayLookHere(), next && miniWords.value.shiftsNeeded(next.shifts));
  return { step: 'look', pointers: { groups }, note, speech: sentences(note, sayGroups(view, groups)) };
}
