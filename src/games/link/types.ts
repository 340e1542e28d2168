import type { GameRecord } from '../types.ts';

/** Who made a link. */
export interface Sender {
  /** Random, so that two friends with one nickname stay apart. */
  readonly id: string;
  /** Empty for none. */
  readonly nickname: string;
}

/** A finished game, as a link carries it. Its score and its medal follow from this. */
export interface SharedGame extends GameRecord {
  readonly hints: number;
}

/** One game, or several games of one day. */
export interface Link {
  /** A version 1 link names none. */
  readonly sender?: Sender | undefined;
  readonly id: string;
  /** Whether the games were practice, and not the sender's results for that day. */
  readonly practice: boolean;
  readonly games: readonly SharedGame[];
}

/** One link is `too-long`, and the text around it is `too-much`. */
export type LinkFault = 'no-link' | 'cut-off' | 'altered' | 'newer' | 'too-long' | 'too-much';
