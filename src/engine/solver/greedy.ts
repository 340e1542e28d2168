import type { BoardState } from '../board/state.ts';
import type { Move } from '../board/types.ts';
import { ARROWS } from './cells.ts';
import { rummyFinder } from './finder.ts';
import { movesOf, sketchOf, withBank, withShift } from './sketch.ts';

/**
 * Banks the best meld on show, or the best that one shift brings if that pays for the shift, until there is
 * neither. With no shifts allowed it only clears the board of what is lying there.
 */
export function greedyMoves(state: BoardState, mostShifts: number): Move[] {
  const finder = rummyFinder(state);
  let sketch = sketchOf(state.board, finder);
  for (let shiftsLeft = mostShifts; ; ) {
    let chosen = sketch;
    let toBeat = (sketch.melds[0]?.score ?? 0) + state.rules.unspentShiftPay;
    for (const arrow of shiftsLeft > 0 ? ARROWS : []) {
      const next = withShift(sketch, arrow, finder);
      const score = next?.melds[0]?.score ?? 0;
      if (score > toBeat) [chosen, toBeat] = [next!, score];
    }
    const [meld] = chosen.melds;
    if (!meld) return movesOf(sketch.trail);
    if (chosen !== sketch) shiftsLeft--;
    sketch = withBank(chosen, meld);
  }
}
