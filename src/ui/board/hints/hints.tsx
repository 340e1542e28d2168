import type { BoardView } from '../../../engine/board/types.ts';
import { search } from '../../../worker/search-client.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { announce } from '../../kit/feedback/announce.tsx';
import { solverWords } from '../../locales/en/solver.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import type { Controller } from '../play/controller.ts';
import type { GameProps } from '../play/props.ts';
import { sayShift } from '../play/speech.ts';
import { createHintDisplay, type HintStep } from './display.tsx';
import { createHintFinder } from './finder.tsx';
import { follow, type HintProgress, pointersOf, startHint, stepOf, tellMore } from './progress.ts';
import { saySquares } from './speech.ts';

const guides = new WeakMap<Controller, () => void>();

/** Finds the next meld to go for, or tells more of the one that the player is following. */
export function askForHint({ controller }: GameProps): void {
  // This code loads on the first tap, and the player may have left by the time it is here.
  if (controller.closed.aborted) return;
  const ask = guides.get(controller) ?? createGuide(controller);
  guides.set(controller, ask);
  controller.inputMode.peek().drop();
  if (!controller.turn.peek().view.over) ask();
}

function createGuide(controller: Controller): () => void {
  const { turn, message } = controller;
  const display = createHintDisplay(controller);
  let progress: HintProgress | null = null;

  function show(shown: HintProgress): void {
    progress = shown;
    const onMore = shown.told === 'trace' ? undefined : () => show(tellMore(shown));
    display.show(describe(shown, turn.peek().view), onMore);
  }

  const find = createHintFinder(controller, {
    search: (play, options) => search('solver', 'hint', [play], options),
    isHint: (hint) => hint !== null,
    onFound(hint, { play, view }) {
      if (hint) return show(startHint(hint, play));
      const why = BOARD_MODES[play.mode].sayNoHint(view);
      message.value = { content: why };
      announce(why);
    },
  });

  turn.subscribe((next) => {
    progress = progress && follow(progress, next);
    if (progress && display.isOpen) show(progress);
  });

  return () => {
    display.rememberFocus();
    if (progress) show(display.isOpen ? tellMore(progress) : progress);
    else find();
  };
}

function describe(progress: HintProgress, view: BoardView): HintStep {
  const pointers = pointersOf(progress);
  const { squares = [], path, shift } = pointers;
  const isAllTold = progress.told === 'trace';
  const words = wordsFor(progress, view);
  const spoken = shift && !isAllTold ? [] : (path ?? squares);
  return {
    step: stepOf(progress),
    pointers,
    note: (
      <>
        {words}
        {isAllTold && <CardRow faces={progress.hint.meld.tiles} />}
      </>
    ),
    speech: `${words} ${saySquares(view, spoken)}`,
  };
}

function wordsFor(progress: HintProgress, view: BoardView): string {
  const words = solverWords.value;
  const { shift, path } = pointersOf(progress);
  if (shift) return words.slideThis(sayShift(shift));
  if (path) return words.traceThis;
  const { hint, made } = progress;
  const shiftCost = (hint.shifts.length - made) * view.limits.unspentShiftPay;
  return BOARD_MODES[view.mode].sayLookHere(hint.meld, shiftCost);
}
