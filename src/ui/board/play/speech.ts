import { slidesRow, squareName } from '../../../engine/board/notation.ts';
import type { BoardAction, BoardTurn, BoardView, Shift, Square } from '../../../engine/board/types.ts';
import { faceName } from '../../kit/cards/faces.ts';
import { boardWords } from '../../locales/en/board.ts';
import { lineOf, squaresOf } from '../picture/geometry.ts';
import type { Presentation } from './presentation.ts';

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** `3` for a row, `c` for a column. */
const lineName = ({ direction, line }: Shift): string =>
  slidesRow(direction) ? `${line + 1}` : squareName(line).charAt(0);

export const sayShift = (shift: Shift): string => boardWords.value.shifts[shift.direction](lineName(shift));

export function sayTile({ tiles, locked, rocks }: BoardView, square: Square): string {
  if (rocks.includes(square)) return boardWords.value.rock;
  const tile = tiles[square];
  const name = tile ? faceName(tile) : '';
  return locked[square] ? boardWords.value.locked(name) : name;
}

export function sayLine(view: BoardView, shift: Shift): string {
  const words = boardWords.value;
  const tiles = lineOf(shift, squaresOf(view)).map((square) => sayTile(view, square));
  return (slidesRow(shift.direction) ? words.row : words.column)(lineName(shift), tiles.join('; '));
}

export function sayTrace(view: BoardView, path: readonly Square[]): string {
  return boardWords.value.traced(path.map((square) => sayTile(view, square)).join(', '));
}

export function sayTurn(
  presentation: Presentation,
  action: BoardAction,
  { effect, view }: BoardTurn,
): string {
  const words = boardWords.value;
  return sentences(
    action.kind === 'undo' && words.takenBack,
    action.kind === 'set-tight' && (action.tight ? words.tightOn : words.tightOff),
    effect.kind === 'slid' && words.slid(sayShift(effect.shift)),
    effect.kind === 'slid' && presentation.sayShifts(view),
    effect.kind === 'banked' && presentation.sayBanked(effect.meld, view),
    view.over && words.gameOver,
    effect.kind !== 'slid' && presentation.sayProgress(view),
  );
}
