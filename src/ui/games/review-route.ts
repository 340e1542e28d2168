import type { Slot } from '../../games/types.ts';
import { routeOf } from './game-route.tsx';

/** What the review opens on: the player's game, or one of the solver's. */
export const OPENINGS = ['game', 'silver', 'crown'] as const;
export type Opening = (typeof OPENINGS)[number];

/** `#/review/crown/rummy/2026-12-25`: the game's own route comes last. */
export const reviewRoute = (slot: Slot, opening: Opening = 'game'): string =>
  routeOf(slot).replace('#', `#/review/${opening}`);
