import { dealBoard } from '../board/deal.ts';
import { lock } from '../board/grid.ts';
import { isStandIn, SQUARES } from '../board/notation.ts';
import { type Dealer, startGame } from '../board/state.ts';
import { chanceFrom, shuffled } from '../cards/chance.ts';
import { twistOf } from './notation.ts';
import { TWIST_RULES } from './rules.ts';

export const dealTwist: Dealer = ({ id }) => {
  const board = dealBoard(id);
  const rules = TWIST_RULES[twistOf(id)];
  const cards = SQUARES.filter((square) => !isStandIn(board.tiles[square]!));
  const rocks = shuffled(cards, chanceFrom(`rocks:${id}`)).slice(0, rules.rocks);
  return startGame(rules, lock(board, rocks));
};
