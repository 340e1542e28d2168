import { parseMove } from '../../../engine/board/notation.ts';
import type { Frame, Square } from '../../../engine/board/types.ts';
import type { Pointers } from '../picture/scene.ts';

/** A hint, and how much of it has been told. */
export interface MiniHintProgress {
  /** The tiles that belong together, by the squares where they lie now. */
  readonly groups: readonly (readonly Square[])[];
  /** What to play, and the shifts that the rest takes. Absent once a move has been made, since it is then unknown. */
  readonly next?: { readonly move: string; readonly shifts: number };
  readonly isMoveTold: boolean;
}

const isSameTiles = (one: readonly Square[], other: readonly Square[]): boolean =>
  one.length === other.length && one.every((square) => other.includes(square));

/** The groups stay marked while the player shifts them and banks them. Any other move ends the hint. */
export function follow({ groups }: MiniHintProgress, { effect, view }: Frame): MiniHintProgress | null {
  if (view.over || view.mini?.deadEnd) return null;
  if (effect.kind === 'slid') {
    const moved = (square: Square): Square => effect.slides.find(({ from }) => from === square)?.to ?? square;
    return { groups: groups.map((group) => group.map(moved)), isMoveTold: false };
  }
  if (effect.kind !== 'banked') return null;
  const banked = groups.find((group) => isSameTiles(group, effect.meld.path));
  if (!banked) return null;
  // It is emptied and not removed, because each group's mark follows from its place.
  return { groups: groups.map((group) => (group === banked ? [] : group)), isMoveTold: false };
}

/** Lights a shift's arrow and line, or a bank's path. */
export function pointersTo(notation: string): Pointers {
  const move = parseMove(notation);
  if (move.kind === 'shift') return { shift: move };
  return move.kind === 'bank' ? { path: move.path } : {};
}
