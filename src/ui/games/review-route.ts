import type { Slot } from '../../games/types.ts';
import { go } from '../kit/page/navigation.ts';
import { routeOf } from './game-route.tsx';

/** What the review opens on: the player's game, or one of the solver's. */
export const OPENINGS = ['game', 'silver', 'crown'] as const;
export type Opening = (typeof OPENINGS)[number];

/** A whole game of the solver's, named for the medal that it earns. */
export type SolverLine = Exclude<Opening, 'game'>;

/** Marks a review's entry in the history when the one before it is its result. A reload keeps the mark. */
const AFTER_RESULT = 'after-result';

/** For a link on a result, to `#/review/crown/rummy/2026-12-25`: the game's own route comes last. */
export const linkToReview = (slot: Slot, opening: Opening): { href: string; onClick(): void } => ({
  href: routeOf(slot).replace('#', `#/review/${opening}`),
  onClick() {
    // After midnight, `#/rummy` would lead back to another deal.
    history.replaceState(history.state, '', routeOf(slot));
    addEventListener('hashchange', () => history.replaceState(AFTER_RESULT, ''), { once: true });
  },
});

/** Shows the result, and adds nothing to the history. */
export function closeReview(slot: Slot): void {
  if (history.state === AFTER_RESULT) history.back();
  else go(routeOf(slot), { replace: true });
}
