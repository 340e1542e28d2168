import type { Square } from '../board/types.ts';

export type Weekday = 'mon' | 'tue' | 'wed' | 'thu' | 'fri' | 'sat' | 'sun';

/** What a day of the week asks of its puzzle. */
export interface MiniKind {
  readonly day: Weekday;
  readonly columns: number;
  readonly rows: number;
  readonly par: number;
  /** Whether par needs a bank before the last shift. */
  readonly earlyBank: 'needed' | 'not-needed' | 'either';
}

export type ChapterName =
  'tracing' | 'one-shift' | 'wrapping' | 'star-and-ace' | 'hopping' | 'several-shifts';

export interface Chapter {
  readonly name: ChapterName;
  /** Practice ids, the easiest first. */
  readonly ids: readonly string[];
}

export type MiniHint =
  | {
      readonly kind: 'next-move';
      /** Which tiles belong together: every meld still to bank, by the squares where its tiles lie now. */
      readonly groups: readonly (readonly Square[])[];
      /** The first shift or bank of a shortest line from here, in the notation. */
      readonly move: string;
      /** In that whole line. */
      readonly shifts: number;
    }
  /** Proven: nothing clears the board from here. */
  | { readonly kind: 'impossible' }
  /** The search ran out of steps. Taking moves back brings the puzzle within its reach again. */
  | { readonly kind: 'unsettled' };
