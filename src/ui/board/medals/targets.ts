import type { BoardRecord } from '../../../engine/board/types.ts';
import type { Targets } from '../../../engine/solver/types.ts';
import { cached } from '../../../store/cache.ts';
import { engine } from '../../../worker/client.ts';
import { search } from '../../../worker/search-client.ts';
import { createJob, type Job } from '../search/job.ts';

/** Raise it when the solver's targets change, so that stored ones are worked out again. */
const TARGETS_VERSION = 1;

/** For the solver's quick answers. Its searches go through `search`. */
export const solverEngine = engine('solver');

const jobs = new Map<string, Job<Targets>>();

/** A deal's one search for its targets, which every screen shares. */
export function targetsJob({ mode, id, tight }: Omit<BoardRecord, 'moves'>): Job<Targets> {
  const name = `targets/${TARGETS_VERSION}/${mode}/${id}${tight ? '/tight' : ''}`;
  const job =
    jobs.get(name) ??
    createJob((options) => cached(name, () => search('solver', 'targets', [{ mode, id, tight }], options)));
  jobs.set(name, job);
  return job;
}
