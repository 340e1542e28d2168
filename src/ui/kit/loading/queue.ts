import { reportCrash } from './crash.ts';

/** Runs jobs one at a time, in the order given, so that quick taps are neither lost nor swapped. */
export function createQueue(): (job: () => Promise<unknown>) => Promise<void> {
  let last = Promise.resolve();
  return (job) => {
    last = last.then(job).then(() => {}, reportCrash);
    return last;
  };
}
