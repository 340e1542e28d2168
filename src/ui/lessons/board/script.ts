import type { Refusal, Tile } from '../../../engine/board/types.ts';

/** One thing for the player to do on a board. Squares and moves are in the notation. */
export interface Step<Topic extends string = string> {
  readonly topic: Topic;
  readonly move: string;
  /** The tiles of the trace, if its picture shows them. */
  readonly tiles?: readonly Tile[];
  /** The square of the tile that a shift is made for. */
  readonly carries?: string;
  /** The step begins with its trace already drawn, and run on to this square. */
  readonly slip?: string;
  /** The step is to try the move, and be told this. */
  readonly refusal?: Refusal;
}

export interface Script<Topic extends string = string> {
  /** A practice id whose deal suits the steps. */
  readonly id: string;
  readonly steps: readonly Step<Topic>[];
}
