/**
 * Pages keep each deal's targets under this number. Raise it whenever the solver would answer any of them
 * differently, so that they are worked out again. `tests/worker/solver.test.ts` pins some for each version.
 */
export const TARGETS_VERSION = 1;
