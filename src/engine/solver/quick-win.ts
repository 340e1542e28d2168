import { Beam, hashOf } from './beam.ts';
import type { Found } from './finder.ts';
import { type Gates, HARDEST_FIRST } from './gates.ts';
import type { Search } from './search.ts';
import { type Sketch, withShift } from './sketch.ts';

/** By gate, roughly how much work its key is to come by. */
const KEY_WORTH = [10, 20, 35, 12, 50, 20];

/** A short win with no promise that it is the shortest: a beam that keeps the positions richest in keys. */
export function* quickWin(
  gates: Gates,
  start: Sketch,
  width: number,
  mostShifts: number,
): Search<Sketch | null> {
  let won = gates.walkOut(start);
  let layer = [start];
  for (let shifts = 0; shifts < mostShifts && !won; shifts++) {
    const beam = new Beam<Sketch>(width);
    for (const sketch of layer) {
      // The other order of two parallel shifts may not have stayed in the beam, so both are tried.
      gates.someShift({ ...sketch, arrow: null }, (from, arrow) => {
        const next = withShift(from, arrow, gates.finder);
        if (!next) return false;
        const promise = promiseOf(gates, next);
        if (beam.admits(promise)) beam.offer(next, promise, hashOf(next.cells));
        won = gates.walkOut(next);
        return won !== null;
      });
      if (won) break;
      yield shifts / mostShifts;
    }
    layer = beam.states();
  }
  return won;
}

/** The worth of the gates that are open or have a key of their own on show, and a little for each meld. */
function promiseOf(gates: Gates, { melds, banked }: Sketch): number {
  const taken: Found[] = [];
  const isFree = (meld: Found) =>
    taken.every(
      (key) => (key.lines & meld.lines) === 0 || !key.path.some((square) => meld.path.includes(square)),
    );
  let promise = melds.length + banked;
  for (const gate of HARDEST_FIRST) {
    const key = gate < banked ? undefined : melds.findLast((meld) => gates.opens(meld, gate) && isFree(meld));
    if (key) taken.push(key);
    if (key || gate < banked) promise += KEY_WORTH[gate]!;
  }
  return promise;
}
