import fc from 'fast-check';
import { findMelds } from '../../../src/engine/board/find.ts';
import { apply, judge, linksIn, playOut } from '../../../src/engine/board/game.ts';
import { COLUMNS, GRID, isCorner, parseMove, ROWS, squareAt } from '../../../src/engine/board/notation.ts';
import { RUMMY, TIGHT } from '../../../src/engine/board/rules.ts';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { shifted, shiftsOf } from '../../../src/engine/board/shift.ts';
import { type BoardState, startGame } from '../../../src/engine/board/state.ts';
import { parseBoard } from '../../../src/engine/board/text.ts';
import type { Board, Maze, Move, Passage } from '../../../src/engine/board/types.ts';
import { MAZE } from '../../../src/engine/maze/rules.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { TWIST_RULES } from '../../../src/engine/twist/rules.ts';
import type { TwistName } from '../../../src/engine/twist/types.ts';

/** A board whose second row and those below begin with these tiles. Everything else is `filler`. */
export function boardWith(rows: string[], filler = '2C!') {
  const words = GRID.map((square) => (isCorner(square) ? '..' : filler));
  for (const [row, text] of rows.entries()) {
    const tiles = text.split(' ');
    words.splice(squareAt(row + 1, 0), tiles.length, ...tiles);
  }
  const lines = Array.from({ length: ROWS }, (_, row) => words.slice(row * COLUMNS, (row + 1) * COLUMNS));
  return parseBoard(FULL_SHAPE, lines.map((line) => line.join(' ')).join(' / '));
}

export const rummyWith = (rows: string[], tight = false) => startGame(tight ? TIGHT : RUMMY, boardWith(rows));

export const twistWith = (twist: TwistName, rows: string[]) => startGame(TWIST_RULES[twist], boardWith(rows));

/** A comb: each row is a corridor, and only column i joins them. The gates stand in row 1, from b1-c1 on. */
export const COMB: Maze = {
  passages: [
    ...GRID.filter((square) => square % COLUMNS < 9 && ![8, 110].includes(square)).map(
      (square): Passage => [square, square + 1],
    ),
    ...Array.from({ length: ROWS - 1 }, (_, row): Passage => [squareAt(row, 8), squareAt(row + 1, 8)]),
  ],
  gates: [1, 2, 3, 4, 5, 6].map((square): Passage => [square, square + 1]),
};

export const mazeWith = (rows: string[]) => startGame(MAZE, boardWith(rows), COMB);

/** A key for each gate in turn, one to a row of the comb. */
export const SIX_KEYS = ['2S 3H 4D', '5S 5H 5D', '6S 7H 8D 9C', '8H ** TS', 'JS JH JD JC', 'QS x2 QH'];
export const SIX_BANKS = ['a2-b2-c2', 'a3-b3-c3', 'a4-b4-c4-d4', 'a5-b5-c5', 'a6-b6-c6-d6', 'a7-b7-c7'];

/** The game after these moves, all of which the rules must accept. */
export function played(start: BoardState, moves: readonly string[]) {
  const { states, refusal } = playOut(start, moves.map(parseMove));
  if (refusal) throw new Error(`${moves[states.length - 1]} is refused: ${refusal}`);
  return states.at(-1)!;
}

export function refusalOf(state: BoardState, move: string) {
  const outcome = apply(state, parseMove(move));
  return outcome.ok ? null : outcome.refusal;
}

export const banksIn = (state: BoardState) =>
  findMelds(state.board, linksIn(state))
    .filter(({ path }) => judge(state, path).refusal === null)
    .map(({ path }): Move => ({ kind: 'bank', path }));

export const anyShift = fc.constantFrom(...shiftsOf(FULL_SHAPE));

/** A dealt board, stirred, with any of its squares locked. */
export const anyBoard = fc
  .tuple(fc.nat(999), fc.array(anyShift), fc.subarray([...GRID], { maxLength: 110 }))
  .map(([seed, shifts, locks]): Board => {
    const dealt = dealGame({ mode: 'rummy', id: `board-${seed}`, tight: false }).board;
    const { tiles } = shifts.reduce((board, shift) => shifted(FULL_SHAPE, board, shift)!, dealt);
    return { tiles, locked: GRID.map((square) => !isCorner(square) && locks.includes(square)) };
  });
