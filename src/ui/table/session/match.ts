import type { Advice } from '../../../engine/bots/types.ts';
import type { FinishedDeal, TableEvent } from '../../../engine/table/types.ts';
import type { TablePosition, TableSession } from './position.ts';

/** Is told what each move did. `more` says that another move follows at once. */
export type Narrator = (events: readonly TableEvent[], position: TablePosition, more: boolean) => void;

export interface Asked {
  readonly advice: Advice;
  /** The `momentOf` the view that it was for. The advice holds until the next move. */
  readonly moment: string;
}

export interface Coaching {
  /** How many moves the coach has been asked about. Asking again about the same one is not counted. */
  readonly adviceTaken: number;
  /** For the position on show, and no move comes between the question and its answer. None, out of turn. */
  advise(): Promise<Asked | undefined>;
}

/** A match as its screens know it, on one device or across several: a seat's view, and never the record. */
export interface MatchSession extends TableSession {
  /** `null` at a table where the coach is not allowed. */
  readonly coaching: Coaching | null;
  /** Deals count from 0. Only for one that is over. */
  finishedDeal(deal: number): Promise<FinishedDeal>;
  /** Takes the view's `rejoinOffer`, for a person at this device. */
  rejoin(seat: number): Promise<void>;
  nextDeal(): Promise<void>;
}
