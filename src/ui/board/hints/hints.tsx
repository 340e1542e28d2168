import { rulesNameOf } from '../../../engine/board/notation.ts';
import type { BoardRecord } from '../../../engine/board/types.ts';
import type { Hint } from '../../../engine/solver/types.ts';
import { countHint } from '../../../store/hints.ts';
import { search } from '../../../worker/search-client.ts';
import { announce } from '../../kit/feedback/announce.tsx';
import { solverWords } from '../../locales/en/solver.ts';
import { BOARD_MODES } from '../modes/registry.ts';
import type { Controller } from '../play/controller.ts';
import type { GameProps } from '../play/props.ts';
import { createJob, type Job } from '../search/job.ts';
import { Progress } from '../search/progress.tsx';
import { HintNote, sayHint } from './hint-note.tsx';
import { follow, type HintProgress, pointersOf, startHint, tellMore } from './progress.ts';

const guides = new WeakMap<Controller, () => void>();

/** Finds a hint for the position, or tells more of the one that the player is following. */
export function askForHint({ controller }: GameProps): void {
  // This code loads on the first tap, and the player may have left by the time it is here.
  if (controller.closed.aborted) return;
  const ask = guides.get(controller) ?? createGuide(controller);
  guides.set(controller, ask);
  controller.inputMode.peek().drop();
  if (!controller.turn.peek().view.over) ask();
}

function createGuide(controller: Controller): () => void {
  const { turn, scene, message, save } = controller;
  let job: Job<Hint | null> | undefined;
  let progress: HintProgress | null = null;
  let isOnShow = false;
  let opener: HTMLElement | null = null;

  function show(shown: HintProgress): void {
    progress = shown;
    isOnShow = true;
    scene.pointers.value = pointersOf(shown);
    message.value = {
      content: <HintNote progress={shown} onMore={() => show(tellMore(shown))} onClose={close} />,
    };
    // After the move that led here has been announced, which would otherwise replace these words.
    queueMicrotask(() => announce(sayHint(shown, scene.view.peek())));
  }

  function close(): void {
    isOnShow = false;
    scene.pointers.value = {};
    message.value = null;
    opener?.focus();
  }

  /** A move made meanwhile, here or in another tab, voids the hint, and it is not counted. */
  const count = (play: BoardRecord): Promise<void> =>
    controller.store(() => (turn.peek().play === play ? countHint(save.current, rulesNameOf(play)) : null));

  async function find(): Promise<void> {
    const { play, view } = turn.peek();
    const words = solverWords.peek();
    const finding = createJob((options) => search('solver', 'hint', [play], options));
    job = finding;
    message.value = { content: <Progress job={finding} label={words.findingHint} onRetry={find} /> };
    const hint = await finding.run();
    if (hint && !play.practice) await count(play);
    if (hint === undefined || turn.peek().play !== play) return;
    if (hint === null) {
      const why = BOARD_MODES[play.mode].sayNoHint(view);
      message.value = { content: why };
      return announce(why);
    }
    show(startHint(hint, play));
  }

  controller.closed.addEventListener('abort', () => job?.stop());

  // The controller alone holds this subscription, so the two are collected together.
  turn.subscribe((next) => {
    job?.stop();
    progress = progress && follow(progress, next);
    if (progress && isOnShow) show(progress);
  });

  return () => {
    opener = document.activeElement as HTMLElement | null;
    if (progress) show(isOnShow ? tellMore(progress) : progress);
    else if (job?.state.peek() !== 'running') void find();
  };
}
