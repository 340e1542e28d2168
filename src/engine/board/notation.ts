import { DECK, NotationError } from '../cards/notation.ts';
import type { BoardRecord, Direction, Move, RulesName, Square, StandIn, Tile } from './types.ts';

export const COLUMNS = 10;
export const ROWS = 12;

/** The cut corner `a1`, where a maze's walker starts. */
export const START: Square = 0;

/** The cut corner `j12`, a maze's way out. */
export const EXIT: Square = 119;

/** Every different tile, once. */
export const TILES: readonly Tile[] = [...DECK, '**', 'x2', 'x3'];

const COLUMN_NAMES = 'abcdefghij';

export const rowOf = (square: Square): number => Math.floor(square / COLUMNS);

export const columnOf = (square: Square): number => square % COLUMNS;

export const squareAt = (row: number, column: number): Square => row * COLUMNS + column;

export const isCorner = (square: Square): boolean =>
  rowOf(square) % (ROWS - 1) === 0 && columnOf(square) % (COLUMNS - 1) === 0;

/** The whole rectangle, cut corners included: what arrays by square are indexed with. */
export const GRID: readonly Square[] = /* @__PURE__ */ Array.from(
  { length: ROWS * COLUMNS },
  (_, square) => square,
);

/** The 116 squares that hold a tile. */
export const SQUARES: readonly Square[] = /* @__PURE__ */ GRID.filter((square) => !isCorner(square));

export const squareName = (square: Square): string => `${COLUMN_NAMES[columnOf(square)]}${rowOf(square) + 1}`;

export const isStandIn = (tile: Tile): tile is StandIn => tile === '**' || tile === 'x2' || tile === 'x3';

export const slidesRow = (direction: Direction): boolean => direction === 'L' || direction === 'R';

/** Records store `mode` and `tight`. This is the one place that reads the rules from them. */
export const rulesNameOf = ({ mode, tight }: Pick<BoardRecord, 'mode' | 'tight'>): RulesName =>
  mode === 'rummy' && tight ? 'rummy-tight' : mode;

export function formatMove(move: Move): string {
  if (move.kind === 'end') return 'end';
  if (move.kind === 'bank') return move.path.map(squareName).join('-');
  return `${move.direction}${slidesRow(move.direction) ? move.line + 1 : COLUMN_NAMES[move.line]}`;
}

/** Any squares joined by dashes are a bank: whether they make a path is for the rules to say. */
export function parseMove(text: string): Move {
  if (text === 'end') return { kind: 'end' };
  const direction = text[0] as Direction;
  if (/^[LR]([1-9]|1[0-2])$/.test(text)) return { kind: 'shift', direction, line: Number(text.slice(1)) - 1 };
  if (/^[UD][a-j]$/.test(text)) return { kind: 'shift', direction, line: COLUMN_NAMES.indexOf(text[1]!) };
  const path = parseSquares(text);
  if (path) return { kind: 'bank', path };
  throw new NotationError(`"${text.slice(0, 60)}" is not a move such as R3, Uc, b2-c2-c3 or end`);
}

/** The squares of a text such as `b2-c2-c3`, or `null` if it holds anything else. */
export function parseSquares(text: string): Square[] | null {
  const names = text.split('-');
  if (!names.every((name) => /^[a-j]([1-9]|1[0-2])$/.test(name))) return null;
  return names.map((name) => squareAt(Number(name.slice(1)) - 1, COLUMN_NAMES.indexOf(name[0]!)));
}
