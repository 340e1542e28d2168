import { rulesNameOf } from '../../../engine/board/notation.ts';
import type { BoardRecord, BoardTurn } from '../../../engine/board/types.ts';
import { countHint } from '../../../store/hints.ts';
import type { SearchOptions } from '../../../worker/search-client.ts';
import { solverWords } from '../../locales/en/solver.ts';
import type { Controller } from '../play/controller.ts';
import { createJob, type Job } from '../search/job.ts';
import { Progress } from '../search/progress.tsx';

interface HintSearch<Answer> {
  search(play: BoardRecord, options: SearchOptions): Promise<Answer>;
  /** An answer that only says why there is no hint is not counted. */
  isHint(answer: Answer): boolean;
  /** Called only if the position has not changed meanwhile. */
  onFound(answer: Answer, turn: BoardTurn): void;
}

/** Answers a function that searches the position for a hint, shows the search under the board, and counts the hint. */
export function createHintFinder<Answer>(controller: Controller, hints: HintSearch<Answer>): () => void {
  const { turn, message, save } = controller;
  let job: Job<Answer> | undefined;

  /** A move made meanwhile, here or in another tab, voids the hint, and it is not counted. */
  const count = (play: BoardRecord): Promise<void> =>
    controller.store(() => (turn.peek().play === play ? countHint(save.current, rulesNameOf(play)) : null));

  async function find(): Promise<void> {
    if (job?.state.peek() === 'running') return;
    const asked = turn.peek();
    const { play } = asked;
    const finding = createJob((options) => hints.search(play, options));
    job = finding;
    message.value = {
      content: <Progress job={finding} label={solverWords.peek().findingHint} onRetry={find} />,
    };
    const answer = await finding.run();
    if (answer === undefined) return;
    if (hints.isHint(answer) && !play.practice) await count(play);
    if (turn.peek().play === play) hints.onFound(answer, asked);
  }

  controller.closed.addEventListener('abort', () => job?.stop());
  // The controller alone holds this subscription, so the two are collected together.
  turn.subscribe(() => job?.stop());

  return () => void find();
}
