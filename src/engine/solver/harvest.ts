import { GRID } from '../board/notation.ts';
import type { FoundMeld } from './finder.ts';

/** By square, whether a meld of the harvest in progress lies on it. Shared, since a search asks very often. */
const taken = new Uint8Array(GRID.length);

/** What banking the best meld again and again would take from a list that is best first. */
export function harvestOf(melds: readonly FoundMeld[], most: number): FoundMeld[] {
  const harvest: FoundMeld[] = [];
  taken.fill(0);
  for (const meld of melds) {
    if (harvest.length === most) break;
    if (!isFree(meld)) continue;
    for (const square of meld.path) taken[square] = 1;
    harvest.push(meld);
  }
  return harvest;
}

function isFree({ path }: FoundMeld): boolean {
  for (let index = 0; index < path.length; index++) if (taken[path[index]!]) return false;
  return true;
}

export function totalScore(melds: readonly FoundMeld[]): number {
  let total = 0;
  for (const meld of melds) total += meld.score;
  return total;
}
