import { dealBoard } from '../board/deal.ts';
import { canBank } from '../board/game.ts';
import { type Dealer, startGame } from '../board/state.ts';
import { chanceFrom } from '../cards/chance.ts';
import { carve } from './carve.ts';
import { MAZE } from './rules.ts';
import { isTooEasy } from './too-easy.ts';

export const dealMaze: Dealer = ({ id }) => {
  const board = dealBoard(id);
  const chance = chanceFrom(`maze:${id}`);
  for (;;) {
    const maze = carve(chance);
    const state = startGame(MAZE, board, maze);
    if (canBank(state) && !isTooEasy(board, maze)) return state;
  }
};
