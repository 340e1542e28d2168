import type { Slot } from '../../../games/types.ts';
import type { Controller } from './controller.ts';

export interface PlayProps {
  readonly controller: Controller;
}

/** A game that is kept in a save, as a tutorial's is not. */
export interface GameProps extends PlayProps {
  readonly slot: Slot;
}
