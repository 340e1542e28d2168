import { HIGH_ACE, LONGEST_RUN, SHORTEST_MELD } from '../board/meld.ts';
import type { Square } from '../board/types.ts';
import type { Budget } from './budget.ts';
import { beside, type Cell, type Cells, firstCell, squareOf, withoutFirst } from './cells.ts';
import type { Position } from './position.ts';
import { ACE, KING, STAR } from './rank-splitter.ts';

/** Longer than any path. */
const NO_CUT = 99;

/** Lists the melds on show. One that can be cut into two is left out, since banking both locks the same. */
export class MiniMeldFinder {
  private readonly position: Position;
  private readonly budget: Budget;
  private readonly path: Cell[] = [];
  private found: Cells[] = [];
  /** The meld whose path is asked for, if any, and that path. */
  private wanted: Cells = 0;
  private wantedPath: Square[] = [];

  constructor(position: Position, budget: Budget) {
    this.position = position;
    this.budget = budget;
  }

  melds(): Cells[] {
    this.found = [];
    for (let rank = ACE; rank <= KING; rank++) {
      for (let rest = this.position.tilesOf(rank); rest !== 0; rest = withoutFirst(rest)) {
        const cell = firstCell(rest);
        this.path[0] = cell;
        this.grow(1 << cell, 1, rank, 0, NO_CUT);
        this.grow(1 << cell, 1, rank + 1, 1, NO_CUT);
      }
    }
    return this.found.length > 1 ? [...new Set(this.found)] : this.found;
  }

  /** The squares of one of `melds()`, in an order that can be traced. */
  pathOf(meld: Cells): Square[] {
    this.wanted = meld;
    this.melds();
    this.wanted = 0;
    return this.wantedPath;
  }

  /** Adds a tile that stands for `rank`. `cut` is the length of the first whole meld that a card follows. */
  private grow(cells: Cells, length: number, rank: number, step: number, cut: number): void {
    if (rank > HIGH_ACE || (step !== 0 && length === LONGEST_RUN)) return;
    this.budget.spend(1);
    const stars = this.position.tilesOf(STAR);
    const end = 1 << this.path[length - 1]!;
    const isWhole = length >= SHORTEST_MELD && (end & stars) === 0;
    const choices = beside(end) & ~cells & (this.position.tilesOf(rank) | stars);
    for (let rest = choices; rest !== 0; rest = withoutFirst(rest)) {
      const cell = firstCell(rest);
      const grown = cells | (1 << cell);
      this.path[length] = cell;
      if (stars & (1 << cell)) {
        this.grow(grown, length + 1, rank + step, step, cut);
      } else if (length + 1 < cut + SHORTEST_MELD) {
        if (length + 1 >= SHORTEST_MELD) this.record(grown, length + 1);
        this.grow(grown, length + 1, rank + step, step, isWhole ? Math.min(cut, length) : cut);
      }
    }
  }

  private record(meld: Cells, length: number): void {
    this.found.push(meld);
    if (meld === this.wanted) this.wantedPath = this.path.slice(0, length).map(squareOf);
  }
}
