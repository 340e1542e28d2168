import {
  COLUMNS,
  columnOf,
  formatMove,
  parseSquares,
  ROWS,
  rowOf,
  squareAt,
} from '../engine/board/notation.ts';
import type { Direction, Square } from '../engine/board/types.ts';
import { checksum } from './checksum.ts';

// A game's moves as a short run of letters and digits that tells a reader nothing. Each character is a digit in
// base 62. Links that are out in the world hold these digits, so none can ever change its meaning.

/** No punctuation, which a chat app might take for the end of the link or for emphasis. */
const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = ALPHABET.length;

const shiftsOf = (direction: Direction, lines: number): string[] =>
  Array.from({ length: lines }, (_, line) => formatMove({ kind: 'shift', direction, line }));

/** Digits 0 to 44 are these moves. */
const WHOLE_MOVES = [
  ...shiftsOf('L', ROWS),
  ...shiftsOf('R', ROWS),
  ...shiftsOf('U', COLUMNS),
  ...shiftsOf('D', COLUMNS),
  'end',
];

/** Digits 45 to 56 begin a bank on a row. The next digit is its column, and its steps follow. */
const FIRST_ROW = WHOLE_MOVES.length;

/** Digits 57 to 60 are a bank's steps: left, right, up and down. */
const FIRST_STEP = FIRST_ROW + ROWS;
const STEPS = [-1, 1, -COLUMNS, COLUMNS];

/** Digit 61 stands before and after any other move, such as the table's, which is spelt at two digits a character. */
const QUOTE = FIRST_STEP + STEPS.length;

/** `null` unless the move is squares that follow on from each other. */
function bankDigits(move: string): number[] | null {
  const path = parseSquares(move);
  if (!path) return null;
  const first = path[0]!;
  const steps = path.slice(1).map((square, before) => STEPS.indexOf(square - path[before]!));
  if (steps.includes(-1)) return null;
  return [FIRST_ROW + rowOf(first), columnOf(first), ...steps.map((step) => FIRST_STEP + step)];
}

function speltDigits(move: string): number[] {
  const codes = [...move].map((character) => character.charCodeAt(0));
  return [QUOTE, ...codes.flatMap((code) => [Math.floor(code / BASE), code % BASE]), QUOTE];
}

const digitsOf = (move: string): number[] =>
  WHOLE_MOVES.includes(move) ? [WHOLE_MOVES.indexOf(move)] : (bankDigits(move) ?? speltDigits(move));

const isStep = (digit = 0): boolean => digit >= FIRST_STEP && digit < QUOTE;

// Each of these three takes its digits off the front of the list.

function takeBank(row: number, digits: number[]): string | null {
  const column = digits.shift();
  if (column === undefined || column >= COLUMNS) return null;
  const path: Square[] = [squareAt(row, column)];
  while (isStep(digits[0])) path.push(path.at(-1)! + STEPS[digits.shift()! - FIRST_STEP]!);
  const move = formatMove({ kind: 'bank', path });
  // A step may have left the board.
  return parseSquares(move) ? move : null;
}

function takeSpelt(digits: number[]): string | null {
  let move = '';
  while (digits[0] !== QUOTE) {
    const [high, low] = digits.splice(0, 2);
    if (high === undefined || low === undefined) return null;
    move += String.fromCharCode(high * BASE + low);
  }
  digits.shift();
  return move;
}

function takeMove(digits: number[]): string | null {
  const digit = digits.shift()!;
  if (digit < FIRST_ROW) return WHOLE_MOVES[digit]!;
  if (digit < FIRST_STEP) return takeBank(digit - FIRST_ROW, digits);
  return digit === QUOTE ? takeSpelt(digits) : null;
}

/** Added to each digit, so that a move looks different in every place and on every deal. It keeps no secret. */
const offsetAt = (id: string, place: number): number =>
  Number.parseInt(checksum(`${place}/${id}`), 16) % BASE;

export const packMoves = (moves: readonly string[], id: string): string =>
  moves
    .flatMap(digitsOf)
    .map((digit, place) => ALPHABET[(digit + offsetAt(id, place)) % BASE])
    .join('');

/** `null` for text that is no list of moves. */
export function unpackMoves(text: string, id: string): string[] | null {
  const shown = [...text].map((character) => ALPHABET.indexOf(character));
  if (shown.includes(-1)) return null;
  const digits = shown.map((digit, place) => (digit + BASE - offsetAt(id, place)) % BASE);
  const moves: string[] = [];
  while (digits.length > 0) {
    const move = takeMove(digits);
    if (move === null) return null;
    moves.push(move);
  }
  return moves;
}
