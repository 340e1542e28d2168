import type { OnProgress } from './types.ts';

/**
 * A long search. It pauses every few milliseconds of work to yield the share that is done, so its caller can
 * report progress or walk away. Its budget is counted in steps, so every device comes to the same result.
 */
export type Search<Result> = Generator<number, Result, void>;

/** Runs a search as one stage of a longer one, whose progress it takes from `from` to `to`. */
export function* stage<Result>(search: Search<Result>, from: number, to: number): Search<Result> {
  for (let step = search.next(); ; step = search.next()) {
    if (step.done) return step.value;
    yield Math.min(to, from + (to - from) * step.value);
  }
}

/** An answer that needs no searching, where a search is expected. */
export function* alreadyFound<Result>(result: Result): Search<Result> {
  yield 1;
  return result;
}

export function finish<Result>(search: Search<Result>, onProgress?: OnProgress): Result {
  for (let step = search.next(); ; step = search.next()) {
    onProgress?.(step.done ? 1 : step.value);
    if (step.done) return step.value;
  }
}
