import type { Slot } from '../../../games/types.ts';
import type { LocalSession } from './session.ts';

/** A match on this device alone, kept in a save as a lesson's is not. */
export interface MatchProps {
  readonly slot: Slot;
  readonly session: LocalSession;
}
