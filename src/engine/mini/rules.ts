import { goldOf } from '../board/meld.ts';
import { squareName } from '../board/notation.ts';
import { RUMMY } from '../board/rules.ts';
import { type Shape, shapeOf } from '../board/shape.ts';
import { type BoardRules, type BoardState, startGame } from '../board/state.ts';
import { parseBoard } from '../board/text.ts';
import { NotationError } from '../cards/notation.ts';

const SHORTEST_SIDE = 3;
export const LONGEST_SIDE = 5;

export const miniRules = (shape: Shape): BoardRules => ({
  ...RUMMY,
  name: 'mini',
  mode: 'mini',
  shape,
  shiftBudget: Infinity,
  unspentShiftPay: 0,
  ending: ({ board }) => (shape.squares.every((square) => board.locked[square]) ? 'won' : null),
  score: () => 0,
});

const shapes = new Map<string, Shape>();

/** Each size is worked out once. */
export function miniShape(columns: number, rows: number): Shape {
  const size = `${columns} by ${rows}`;
  if (!shapes.has(size)) shapes.set(size, shapeOf({ columns, rows, cutCorners: false }));
  return shapes.get(size)!;
}

/** A position written out, locks included, whether or not an id could give it. The text gives its size. */
export function parseMini(text: string): BoardState {
  const rows = text.split('/');
  const columns = rows[0]!.match(/\S+/g)?.length ?? 0;
  checkSide(rows.length, 'rows');
  checkSide(columns, 'columns');
  const shape = miniShape(columns, rows.length);
  const board = parseBoard(shape, text);
  const gold = shape.squares.find((square) => goldOf(board.tiles[square]!) > 1);
  if (gold !== undefined) {
    throw new NotationError(`a Mini has no gold, but ${squareName(gold)} is ${board.tiles[gold]}`);
  }
  const start = startGame(miniRules(shape), board);
  return { ...start, over: start.rules.ending(start) };
}

function checkSide(length: number, name: string): void {
  if (length >= SHORTEST_SIDE && length <= LONGEST_SIDE) return;
  throw new NotationError(`a Mini has ${SHORTEST_SIDE} to ${LONGEST_SIDE} ${name}, not ${length}`);
}
