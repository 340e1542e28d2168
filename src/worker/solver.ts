import { dealGame } from '../engine/board/deal.ts';
import { parseMove } from '../engine/board/notation.ts';
import { stateOf, statesOf } from '../engine/board/record.ts';
import type { BoardRecord, BoardSetup } from '../engine/board/types.ts';
import { hintFor } from '../engine/solver/hint.ts';
import { reviewOf } from '../engine/solver/review.ts';
import { finish, type Search } from '../engine/solver/search.ts';
import { targetsFor } from '../engine/solver/targets.ts';
import type { Hint, Moment, OnProgress, Targets } from '../engine/solver/types.ts';

export { medalFor } from '../engine/solver/medal.ts';

/** Each report is a message to the page, and a search pauses far more often than a progress bar can show. */
const REPORT_EVERY_MS = 50;

export const targets = (setup: BoardSetup, onProgress: OnProgress): Targets =>
  run(targetsFor(dealGame(setup)), onProgress);

export const hint = (record: BoardRecord, onProgress: OnProgress): Hint | null =>
  run(hintFor(stateOf(record)), onProgress);

export const review = (record: BoardRecord, onProgress: OnProgress): Moment[] =>
  run(reviewOf(statesOf(record), record.moves.map(parseMove)), onProgress);

function run<Result>(search: Search<Result>, onProgress: OnProgress): Result {
  let reportedAt = -Infinity;
  return finish(search, (share) => {
    if (share < 1 && performance.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = performance.now();
    onProgress(share);
  });
}
