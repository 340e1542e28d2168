import type { BoardState, Dealer } from '../board/state.ts';
import { deadEndOf } from './dead-end.ts';
import { makePuzzle } from './make.ts';

export const dealMini: Dealer = ({ id }) => {
  const { start, par, line } = makePuzzle(id);
  const ownView = (state: BoardState) => ({ mini: { par, deadEnd: deadEndOf(state) } });
  return { ...start, rules: { ...start.rules, ownView }, parLine: line };
};
