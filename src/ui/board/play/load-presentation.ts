import type { BoardView } from '../../../engine/board/types.ts';
import { loadPatiently } from '../../../pwa/connection.ts';
import { FOR_POINTS, type Presentation } from './presentation.ts';

/** What is said of the rarer limits loads only for a game that has one. */
export async function loadPresentation({ limits, rocks }: BoardView): Promise<Presentation> {
  const isOrdinary =
    limits.goldStacks &&
    limits.meldsAllowed === 'all' &&
    limits.mostMelds === Infinity &&
    limits.directions.includes('U') &&
    rocks.length === 0;
  if (isOrdinary) return FOR_POINTS;
  const { UNDER_LIMITS } = await loadPatiently(() => import('./under-limits.tsx'));
  return UNDER_LIMITS;
}
