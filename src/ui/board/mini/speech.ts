import type { BoardView, Square } from '../../../engine/board/types.ts';
import { miniWords } from '../../locales/en/mini.ts';
import { solverWords } from '../../locales/en/solver.ts';
import { saySquares } from '../hints/speech.ts';
import type { Pointers } from '../picture/scene.ts';
import { sayShift, sentences } from '../play/speech.ts';

/** What to do with the line or the path that is lit. */
export function sayInstruction({ shift }: Pointers): string {
  const words = solverWords.value;
  return shift ? words.slideThis(sayShift(shift)) : words.traceThis;
}

/** The instruction, with the squares that it means. */
export const sayInFull = (view: BoardView, pointers: Pointers): string =>
  sentences(sayInstruction(pointers), saySquares(view, pointers.path ?? []));

export function sayGroups(view: BoardView, groups: readonly (readonly Square[])[]): string {
  const { group } = miniWords.value;
  return sentences(
    ...groups.map((squares, place) => squares.length > 0 && group(place + 1, saySquares(view, squares))),
  );
}
