import { parseMove } from '../engine/board/notation.ts';
import { lastStateOf, statesOf } from '../engine/board/record.ts';
import type { Dealer } from '../engine/board/state.ts';
import type { BoardRecord, BoardSetup } from '../engine/board/types.ts';
import type { MiniHint } from '../engine/mini/types.ts';
import { hintFor } from '../engine/solver/hint.ts';
import { medalFor } from '../engine/solver/medal.ts';
import { reviewOf } from '../engine/solver/review.ts';
import { finish, type Search } from '../engine/solver/search.ts';
import { targetsFor } from '../engine/solver/targets.ts';
import type { Hint, Moment, OnProgress, Targets } from '../engine/solver/types.ts';

/** Each report is a message to the page, and a search pauses far more often than a progress bar can show. */
const REPORT_EVERY_MS = 50;

/** The calls of `search('solver', …)`, for the games that `deal` can start. */
export function solverCalls(deal: Dealer) {
  const stateOf = (record: BoardRecord) => lastStateOf(record, deal);

  const targets = (setup: BoardSetup, onProgress: OnProgress): Targets =>
    run(targetsFor(deal(setup)), onProgress);

  const hint = (record: BoardRecord, onProgress: OnProgress): Hint | null =>
    run(hintFor(stateOf(record)), onProgress);

  /** `null` once the game is over. */
  async function miniHint(record: BoardRecord): Promise<MiniHint | null> {
    const mini = await import('../engine/mini/hint.ts');
    return mini.miniHint(stateOf(record));
  }

  const review = (record: BoardRecord, onProgress: OnProgress): Moment[] =>
    run(reviewOf(statesOf(record, deal), record.moves.map(parseMove)), onProgress);

  return { targets, hint, miniHint, review, medalFor };
}

function run<Result>(search: Search<Result>, onProgress: OnProgress): Result {
  let reportedAt = -Infinity;
  return finish(search, (share) => {
    if (share < 1 && performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    onProgress(share);
  });
}
