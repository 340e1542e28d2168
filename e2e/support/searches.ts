import { workerChunkWith } from './chunks.ts';
import type { Server } from './server.ts';

/** A stored field, so it keeps its name. In the worker only the solver writes it. */
const SOLVER_WORD = 'crownLine';

/** Keeps the solver's code from reaching any worker, so that searches stay under way. Answers what lets it through. */
export const holdSearches = (server: Server) => server.hold(workerChunkWith(SOLVER_WORD));
