import type { Slot } from '../../../games/types.ts';
import type { MatchSession } from './session.ts';

/** A match that is kept in a save, as a lesson's is not. */
export interface MatchProps {
  readonly slot: Slot;
  readonly session: MatchSession;
}
