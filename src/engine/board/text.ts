import { isCard, NotationError } from '../cards/notation.ts';
import { GATES } from './keys.ts';
import { joins, linksOf, routeOf } from './maze.ts';
import {
  columnOf,
  EXIT,
  GRID,
  isStandIn,
  parseSquares,
  rowOf,
  SQUARES,
  START,
  squareAt,
  squareName,
} from './notation.ts';
import { FULL_SHAPE, type Shape } from './shape.ts';
import type { Board, Maze, Passage, Square, Tile } from './types.ts';

// Whole positions as text. Only the command line and tests need this; a record names its deal by id.

const CORNER = '..';

const MAZE_SQUARES: readonly Square[] = [START, ...SQUARES, EXIT];

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

function parseTile(text: string): Tile {
  if (isCard(text) || isStandIn(text as Tile)) return text as Tile;
  throw new NotationError(`"${text.slice(0, 60)}" is not a tile such as TH, **, x2 or x3`);
}

export const parseTiles = (text: string): Tile[] => wordsOf(text).map(parseTile);

export function formatBoard({ rows, columns }: Shape, { tiles, locked }: Board): string {
  const wordAt = (square: Square) => `${tiles[square] ?? CORNER}${locked[square] ? '!' : ''}`;
  const rowText = (row: number) =>
    Array.from({ length: columns }, (_, column) => wordAt(squareAt(row, column))).join(' ');
  return Array.from({ length: rows }, (_, row) => rowText(row)).join(' / ');
}

/** Takes any tiles in any number, whether or not a deal could give them. */
export function parseBoard(shape: Shape, text: string): Board {
  const rows = text.split('/').map(wordsOf);
  if (rows.length !== shape.rows)
    throw new NotationError(`a board has ${shape.rows} rows, not ${rows.length}`);
  const uneven = rows.findIndex((row) => row.length !== shape.columns);
  if (uneven >= 0) {
    throw new NotationError(`row ${uneven + 1} has ${rows[uneven]!.length} squares, not ${shape.columns}`);
  }
  const words = GRID.map((square) => rows[rowOf(square)]?.[columnOf(square)]);
  const tiles = words.map((word, square) => {
    if (word === undefined) return null;
    const isCut = !shape.squares.includes(square);
    if (isCut !== (word === CORNER)) {
      const fault = isCut ? `is a cut corner, written "${CORNER}"` : 'is not a cut corner';
      throw new NotationError(`${squareName(square)} ${fault}`);
    }
    return isCut ? null : parseTile(word.replace(/!$/, ''));
  });
  return { tiles, locked: words.map((word) => word?.endsWith('!') ?? false) };
}

export const formatPassage = (passage: Passage): string => passage.map(squareName).join('-');

export function parseMaze(passageTexts: readonly string[], gateTexts: readonly string[]): Maze {
  const passages = parseTree(passageTexts);
  if (gateTexts.length !== GATES)
    throw new NotationError(`a maze has ${GATES} gates, not ${gateTexts.length}`);

  const route = routeOf(passages);
  let behind = -1;
  const gates = gateTexts.map((text): Passage => {
    const gate = parsePassage(text);
    const step = route.findIndex((square, index) => joins(gate, square, route[index + 1]!));
    if (step < 0) throw new NotationError(`gate ${text} is not on the route from a1 to j12`);
    if (step <= behind) throw new NotationError(`gate ${text} does not come after the gate before it`);
    behind = step;
    return [route[step]!, route[step + 1]!];
  });
  return { passages, gates };
}

function parsePassage(text: string): Passage {
  const squares = parseSquares(text);
  const [one = -1, other = -1] = squares ?? [];
  if (squares?.length !== 2 || !FULL_SHAPE.neighbours[one]!.includes(other)) {
    throw new NotationError(`"${text.slice(0, 60)}" is not two neighbouring squares such as a1-b1`);
  }
  return [one, other];
}

/** Passages that reach every square, and number one fewer than the squares, can hold no loop. */
function parseTree(texts: readonly string[]): Passage[] {
  const expected = MAZE_SQUARES.length - 1;
  if (texts.length !== expected)
    throw new NotationError(`a maze has ${expected} passages, not ${texts.length}`);
  const passages = texts.map(parsePassage);
  const links = linksOf(passages);
  const reached = new Set([START]);
  for (const square of reached) for (const next of links[square]!) reached.add(next);
  const cutOff = MAZE_SQUARES.find((square) => !reached.has(square));
  if (cutOff !== undefined) throw new NotationError(`no passages lead from a1 to ${squareName(cutOff)}`);
  return passages;
}
