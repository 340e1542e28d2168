import { rulesNameOf } from '../../../engine/board/notation.ts';
import type { BoardSetup } from '../../../engine/board/types.ts';
import { TARGETS_VERSION } from '../../../engine/solver/notation.ts';
import type { Targets } from '../../../engine/solver/types.ts';
import { cached } from '../../../store/cache.ts';
import { engine } from '../../../worker/client.ts';
import { search } from '../../../worker/search-client.ts';
import { createJob, type Job } from '../search/job.ts';

/** For the solver's quick answers. Its searches go through `search`. */
export const solverEngine = engine('solver');

/** The targets of deals that were opened longer ago are read from storage again. */
const MOST_JOBS_KEPT = 8;

/** By the name that their answer is stored under, the one last asked for last. */
const jobs = new Map<string, Job<Targets>>();

/** Such as `targets/1/rummy/2026-12-25/tight`. */
function storedName(setup: BoardSetup): string {
  const [mode, ...variant] = rulesNameOf(setup).split('-');
  return ['targets', TARGETS_VERSION, mode, setup.id, ...variant].join('/');
}

/** A deal's one search for its targets, which every screen shares. */
export function targetsJob(setup: BoardSetup): Job<Targets> {
  const name = storedName(setup);
  const job =
    jobs.get(name) ??
    createJob((options) => cached(name, () => search('solver', 'targets', [setup], options)));
  jobs.delete(name);
  jobs.set(name, job);
  for (const oldName of [...jobs.keys()].slice(0, -MOST_JOBS_KEPT)) jobs.delete(oldName);
  return job;
}
