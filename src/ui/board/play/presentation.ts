import type { ComponentType, JSX } from 'preact';
import type { BoardView, Limits, Meld, Refusal, Square, TraceCheck } from '../../../engine/board/types.ts';
import type { Cue } from '../../kit/feedback/cue.ts';
import { boardWords } from '../../locales/en/board.ts';
import type { result } from '../../locales/en/result.ts';
import { BankedWorking } from './working.tsx';

export interface BankedProps {
  readonly meld: Meld;
  readonly view: BoardView;
}

export interface GuideProps {
  /** What the trace would bank. */
  readonly meld: Meld | null | undefined;
  readonly limits: Limits;
}

/** All that one game tells its player otherwise than another, in words, figures and sound. */
export interface Presentation {
  /** Whether a meld's worth matters in this position. If not, no figure is put on it. */
  showsWorth(view: BoardView): boolean;
  readonly bankSound: Cue;
  /** Under the board, once a meld is banked. */
  readonly Banked: ComponentType<BankedProps>;
  /** In place of the ordinary scoring guide. */
  readonly Guide?: ComponentType<GuideProps>;
  sayShifts(view: BoardView): string;
  /** How far the game has come, after any move but a shift. */
  sayProgress(view: BoardView): string;
  /** What the trace would do if it were banked. */
  sayProspect(check: TraceCheck, view: BoardView): string;
  sayBanked(meld: Meld, view: BoardView): string;
  /** `path` holds the squares that were refused, if any were. */
  sayRefusal(refusal: Refusal, view: BoardView, path?: readonly Square[]): string;
  /** What ending the game now would bring. The words are passed in, because they load after the first move. */
  sayEnding(words: typeof result, view: BoardView): string;
  /** Stays under the board for as long as there is one. */
  sayWarning?(view: BoardView): string;
  /** A dialog, if the player must be asked before the bank that leads to this view. It calls `answer` as it closes. */
  askBefore?(after: BoardView, answer: (isConfirmed: boolean) => void): JSX.Element | null;
}

/** For a game in which melds and unspent shifts score. */
export const FOR_POINTS: Presentation = {
  showsWorth: () => true,
  bankSound: 'bank',
  Banked: BankedWorking,
  sayShifts: ({ rummy }) => boardWords.value.shiftsLeft(rummy?.shiftsLeft ?? 0),
  sayProgress: ({ score }) => boardWords.value.scoreIs(score),
  sayProspect: ({ meld }) => (meld ? boardWords.value.worth[meld.kind](meld.score) : ''),
  sayBanked: ({ kind, score }) => boardWords.value.banked[kind](score),
  sayRefusal(refusal) {
    // Those that are missing here have their words in the presentation of the rules that give them.
    const known: Partial<Record<Refusal, string>> = boardWords.value.refusals;
    return known[refusal] ?? boardWords.value.refusals['not-a-meld'];
  },
  sayEnding(words, { rummy, score }) {
    const pay = rummy?.shiftPay ?? 0;
    return words.finishPays(pay, score + pay);
  },
};
