import { chanceFrom, shuffled } from '../cards/chance.ts';
import { checkId, DECK } from '../cards/notation.ts';
import { canBank } from './game.ts';
import { GRID, isCorner } from './notation.ts';
import { RUMMY, TIGHT } from './rules.ts';
import { type Dealer, startGame } from './state.ts';
import type { Board, Tile } from './types.ts';

const DEALT_TILES: readonly Tile[] = [
  ...DECK,
  ...DECK,
  ...Array<Tile>(4).fill('**'),
  ...Array<Tile>(6).fill('x2'),
  ...Array<Tile>(2).fill('x3'),
];

export const dealRummy: Dealer = ({ id, tight }) => startGame(tight ? TIGHT : RUMMY, dealBoard(id));

/** The tiles that Rummy, Maze and Twist share. */
export function dealBoard(id: string): Board {
  checkId(id);
  const chance = chanceFrom(`tiles:${id}`);
  for (;;) {
    const pile = shuffled(DEALT_TILES, chance);
    const board = {
      tiles: GRID.map((square) => (isCorner(square) ? null : pile.pop()!)),
      locked: GRID.map(() => false),
    };
    // A meld under Tight is one under the ordinary rules too.
    if (canBank(startGame(TIGHT, board))) return board;
  }
}
