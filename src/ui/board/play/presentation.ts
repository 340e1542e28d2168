import type { ComponentType } from 'preact';
import type { BoardView, Meld, Refusal, TraceCheck } from '../../../engine/board/types.ts';
import type { Cue } from '../../kit/feedback/cue.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { boardWords } from '../../locales/en/board.ts';
import type { result } from '../../locales/en/result.ts';

export interface BankedProps {
  readonly meld: Meld;
  readonly view: BoardView;
}

/** All that one game tells its player otherwise than another, in words, figures and sound. */
export interface Presentation {
  /** Whether a meld's worth matters in this position. If not, no figure is put on it. */
  showsWorth(view: BoardView): boolean;
  readonly bankSound: Cue;
  /** Under the board, once a meld is banked. */
  readonly Banked: ComponentType<BankedProps>;
  sayShifts(view: BoardView): string;
  /** What the trace would do if it were banked. */
  sayProspect(check: TraceCheck, view: BoardView): string;
  sayBanked(meld: Meld, view: BoardView): string;
  sayRefusal(refusal: Refusal, view: BoardView): string;
  /** What ending the game now would bring. The words are passed in, because they load after the first move. */
  sayEnding(words: typeof result, view: BoardView): string;
  /** Stays under the board for as long as there is one. */
  sayWarning?(view: BoardView): string;
}

/** For a game in which melds and unspent shifts score. */
export const FOR_POINTS: Presentation = {
  showsWorth: () => true,
  bankSound: 'bank',
  Banked: lazy(() => import('./count-up.tsx'), { optional: true }),
  sayShifts: ({ rummy }) => boardWords.value.shiftsLeft(rummy?.shiftsLeft ?? 0),
  sayProspect: ({ meld }) => (meld ? boardWords.value.worth[meld.kind](meld.score) : ''),
  sayBanked: ({ kind, score }) => boardWords.value.banked[kind](score),
  sayRefusal: (refusal) => boardWords.value.refusals[refusal === 'not-the-key' ? 'not-a-meld' : refusal],
  sayEnding(words, { rummy, score }) {
    const pay = rummy?.shiftPay ?? 0;
    return words.finishPays(pay, score + pay);
  },
};
