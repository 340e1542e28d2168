import { type BoardState, meldsLeft } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { arrowsFor } from './arrows.ts';
import { rummyFinder } from './finder.ts';
import { movesOf, startNode, withBank, withShift } from './node.ts';

/**
 * Banks the best meld on show, or the best that one shift brings if that pays for the shift, until there is
 * neither. With no shifts allowed it only clears the board of what is lying there.
 */
export function greedyMoves(state: BoardState, mostShifts: number): Move[] {
  const finder = rummyFinder(state);
  const arrows = arrowsFor(state.rules);
  let node = startNode(state.board, finder);
  let shiftsLeft = mostShifts;
  while (node.banked < meldsLeft(state)) {
    let chosen = node;
    let toBeat = (node.melds[0]?.score ?? 0) + state.rules.unspentShiftPay;
    for (const arrow of shiftsLeft > 0 ? arrows : []) {
      const next = withShift(node, arrow, finder);
      const score = next?.melds[0]?.score ?? 0;
      if (score <= toBeat) continue;
      chosen = next!;
      toBeat = score;
    }
    const [meld] = chosen.melds;
    if (!meld) break;
    if (chosen !== node) shiftsLeft--;
    node = withBank(chosen, meld);
  }
  return movesOf(node.moveChain);
}
