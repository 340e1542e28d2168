import { slidesRow, squareName } from '../../../engine/board/notation.ts';
import type {
  BoardAction,
  BoardTurn,
  BoardView,
  Meld,
  Refusal,
  Shift,
  Square,
} from '../../../engine/board/types.ts';
import { faceName } from '../../kit/cards/faces.ts';
import { boardWords } from '../../locales/en/board.ts';
import { lineOf } from '../picture/geometry.ts';

const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** `3` for a row, `c` for a column. */
const lineName = ({ direction, line }: Shift): string =>
  slidesRow(direction) ? `${line + 1}` : squareName(line).charAt(0);

export const sayShift = (shift: Shift): string => boardWords.value.shifts[shift.direction](lineName(shift));

export function sayTile({ tiles, locked }: BoardView, square: Square): string {
  const tile = tiles[square];
  const name = tile ? faceName(tile) : '';
  return locked[square] ? boardWords.value.locked(name) : name;
}

export function sayLine(view: BoardView, shift: Shift): string {
  const words = boardWords.value;
  const tiles = lineOf(shift).map((square) => sayTile(view, square));
  return (slidesRow(shift.direction) ? words.row : words.column)(lineName(shift), tiles.join('; '));
}

export function sayTrace(view: BoardView, path: readonly Square[], meld: Meld | null): string {
  const words = boardWords.value;
  const tiles = path.map((square) => sayTile(view, square));
  return sentences(words.traced(tiles.join(', ')), meld && words.worth[meld.kind](meld.score));
}

export function sayRefusal(refusal: Refusal, { maze }: BoardView): string {
  const words = boardWords.value;
  return refusal === 'not-the-key'
    ? words.notTheKey(words.keys[maze?.opened ?? 0] ?? '')
    : words.refusals[refusal];
}

export function sayTurn(action: BoardAction, { effect, view }: BoardTurn): string {
  const words = boardWords.value;
  const { rummy, maze, over } = view;
  const nextKey = maze && words.keys[maze.opened];
  return sentences(
    action.kind === 'undo' && words.takenBack,
    action.kind === 'set-tight' && (action.tight ? words.tightOn : words.tightOff),
    effect.kind === 'slid' && words.slid(sayShift(effect.shift)),
    effect.kind === 'slid' && (rummy ? words.shiftsLeft(rummy.shiftsLeft) : words.shiftsUsed(view.shifts)),
    effect.kind === 'banked' && words.banked[effect.meld.kind](effect.meld.score),
    effect.kind === 'banked' && maze && words.gateOpened(maze.opened),
    effect.kind === 'banked' && nextKey && words.nextKey(nextKey),
    effect.kind === 'banked' && maze && maze.lostKey !== null && words.lostKey(maze.lostKey + 1),
    over && words.gameOver,
    effect.kind !== 'slid' && words.scoreIs(view.score),
  );
}
