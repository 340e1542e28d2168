import { Beam, hashOf } from './beam.ts';
import type { FoundMeld } from './finder.ts';
import { HARDEST_FIRST, type MazeSearch } from './maze-search.ts';
import { type SearchNode, withShift } from './node.ts';
import type { Search } from './search.ts';

/** By gate, roughly how much work its key is to come by. */
const KEY_WORTH = [10, 20, 35, 12, 50, 20];

/** A short win with no promise that it is the shortest: a beam that keeps the positions richest in keys. */
export function* quickWin(
  mazeSearch: MazeSearch,
  start: SearchNode,
  width: number,
  mostShifts: number,
): Search<SearchNode | null> {
  let won = mazeSearch.winWithoutShift(start);
  let layer = [start];
  for (let shifts = 0; shifts < mostShifts && !won; shifts++) {
    const beam = new Beam<SearchNode>(width);
    for (const node of layer) {
      // The other order of two parallel shifts may not have stayed in the beam, so both are tried.
      mazeSearch.someShift({ ...node, arrow: null }, (from, arrow) => {
        const next = withShift(from, arrow, mazeSearch.finder);
        if (!next) return false;
        const rating = ratingOf(mazeSearch, next);
        if (beam.admits(rating)) beam.offer(next, rating, hashOf(next.codes));
        won = mazeSearch.winWithoutShift(next);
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
function ratingOf(mazeSearch: MazeSearch, { melds, banked }: SearchNode): number {
  const taken: FoundMeld[] = [];
  const isFree = (meld: FoundMeld) =>
    taken.every(
      (key) => (key.lines & meld.lines) === 0 || !key.path.some((square) => meld.path.includes(square)),
    );
  let rating = melds.length + banked;
  for (const gate of HARDEST_FIRST) {
    const key =
      gate < banked ? undefined : melds.findLast((meld) => mazeSearch.opens(meld, gate) && isFree(meld));
    if (key) taken.push(key);
    if (key || gate < banked) rating += KEY_WORTH[gate]!;
  }
  return rating;
}
