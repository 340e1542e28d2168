import { parseMove } from '../../../engine/board/notation.ts';
import type { BoardRecord, BoardTurn, Square } from '../../../engine/board/types.ts';
import type { Hint } from '../../../engine/solver/types.ts';
import type { Pointers } from '../picture/scene.ts';
import type { Step } from './display.tsx';

/** A hint, and how far the player has followed it. */
export interface HintProgress {
  readonly hint: Hint;
  /** The position that it was asked from. */
  readonly from: BoardRecord;
  /** How many of its shifts have been made. */
  readonly made: number;
  /** Where the meld's tiles lie now. */
  readonly look: readonly Square[];
  readonly told: Step;
}

export const startHint = (hint: Hint, from: BoardRecord): HintProgress => ({
  hint,
  from,
  made: 0,
  look: hint.look,
  told: 'look',
});

/** The progress after a move, or after one is taken back; `null` once the player has left the hinted line. */
export function follow(
  progress: HintProgress,
  { play, effect }: Pick<BoardTurn, 'play' | 'effect'>,
): HintProgress | null {
  const line = [...progress.from.moves, ...progress.hint.shifts];
  const made = play.moves.length - progress.from.moves.length;
  if (effect.kind !== 'slid' || made < 0 || play.moves.some((move, place) => move !== line[place]))
    return null;
  const look = progress.look.map((square) => effect.slides.find(({ from }) => from === square)?.to ?? square);
  return { ...progress, made, look };
}

/** What is on show. A trace cannot be shown before its shifts are made, nor a shift after. */
export function stepOf({ hint, made, told }: HintProgress): Step {
  if (made < hint.shifts.length) return told === 'look' ? 'look' : 'shift';
  return told === 'trace' ? 'trace' : 'look';
}

export const tellMore = (progress: HintProgress): HintProgress => ({
  ...progress,
  told: progress.told === 'look' && progress.made < progress.hint.shifts.length ? 'shift' : 'trace',
});

export function pointersOf(progress: HintProgress): Pointers {
  const { hint, made, look } = progress;
  const step = stepOf(progress);
  if (step === 'trace') return { squares: look, path: hint.meld.path };
  if (step === 'look') return { squares: look };
  const shift = parseMove(hint.shifts[made] ?? '');
  return shift.kind === 'shift' ? { squares: look, shift } : { squares: look };
}
