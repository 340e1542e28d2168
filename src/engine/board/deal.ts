import { chanceFrom, shuffled } from '../cards/chance.ts';
import { DECK, idKind, NotationError } from '../cards/notation.ts';
import { carve } from './carve.ts';
import { canBank, type Game, startGame } from './game.ts';
import { GRID, isCorner } from './notation.ts';
import { isTooEasy } from './too-easy.ts';
import type { Board, BoardRecord, Tile } from './types.ts';

/** What picks out one game's start. */
export type Deal = Pick<BoardRecord, 'mode' | 'id' | 'tight'>;

const TILES: readonly Tile[] = [
  ...DECK,
  ...DECK,
  ...Array<Tile>(4).fill('**'),
  ...Array<Tile>(6).fill('x2'),
  ...Array<Tile>(2).fill('x3'),
];

/** The start of a game. Every step from the id to the deal is public: a change here changes old games. */
export function dealGame({ mode, id, tight }: Deal): Game {
  if (!idKind(id)) {
    throw new NotationError(`"${id.slice(0, 60)}" is neither a date from 2026-01-01 on nor a practice id`);
  }
  const board = dealBoard(id);
  return mode === 'maze' ? dealMaze(id, board) : startGame({ board, maze: null, tight });
}

function dealBoard(id: string): Board {
  const chance = chanceFrom(`tiles:${id}`);
  for (;;) {
    const pile = shuffled(TILES, chance);
    const board = {
      tiles: GRID.map((square) => (isCorner(square) ? null : pile.pop()!)),
      locked: GRID.map(() => false),
    };
    // A meld under Tight is one under the ordinary rules too.
    if (canBank(startGame({ board, maze: null, tight: true }))) return board;
  }
}

function dealMaze(id: string, board: Board): Game {
  const chance = chanceFrom(`maze:${id}`);
  for (;;) {
    const maze = carve(chance);
    const game = startGame({ board, maze, tight: false });
    if (canBank(game) && !isTooEasy(board, maze)) return game;
  }
}
