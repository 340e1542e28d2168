import { HIGH_ACE, tileRank } from '../board/meld.ts';
import type { BoardState } from '../board/state.ts';
import {
  beside,
  CELL_COUNT,
  type Cells,
  cellOf,
  cellsOf,
  firstCell,
  inPathsOfThree,
  lastCell,
  withoutFirst,
} from './cells.ts';
import { ACE, KING, RankSplitter, STAR } from './rank-splitter.ts';

/** Stands for a locked tile in a key. It is no rank. */
const LOCKED = 15;

/** A Mini's ranks and locks, changed in place by a search. Suits decide nothing in Mini. */
export class Position {
  loose: Cells;
  private readonly rankAt = new Uint8Array(CELL_COUNT);
  private readonly byRank = new Int32Array(KING + 1);
  private readonly splitter: RankSplitter;

  constructor({ rules, board }: BoardState) {
    const squares = rules.shape.squares.filter((square) => !board.locked[square]);
    const ranks = squares.map((square) => tileRank(board.tiles[square]!));
    this.loose = cellsOf(squares);
    this.splitter = new RankSplitter(ranks);
    for (const [index, square] of squares.entries()) {
      this.rankAt[cellOf(square)] = ranks[index]!;
      this.byRank[ranks[index]!]! |= 1 << cellOf(square);
    }
  }

  /** The loose tiles of a rank, from `STAR` to `HIGH_ACE`. */
  tilesOf(rank: number): Cells {
    return this.byRank[rank === HIGH_ACE ? ACE : rank]! & this.loose;
  }

  /** Moves each of these tiles to the next of their cells, or to the one before, and wraps. */
  slide(cells: Cells, forwards: boolean): void {
    let carried = this.rankAt[forwards ? lastCell(cells) : firstCell(cells)]!;
    for (let rest = cells; rest !== 0; ) {
      const cell = forwards ? firstCell(rest) : lastCell(rest);
      const bit = 1 << cell;
      const displaced = this.rankAt[cell]!;
      this.byRank[displaced]! ^= bit;
      this.byRank[carried]! ^= bit;
      this.rankAt[cell] = carried;
      carried = displaced;
      rest ^= bit;
    }
  }

  /** The loose cards with no neighbour that could follow them in a meld. */
  lonelyCards(): Cells {
    const stars = this.tilesOf(STAR);
    let below = this.tilesOf(KING);
    let cards = this.tilesOf(ACE);
    let lonely = 0;
    for (let rank = ACE; rank <= KING; rank++) {
      const above = this.tilesOf(rank + 1);
      lonely |= cards & ~beside(below | cards | above | stars);
      below = cards;
      cards = above;
    }
    return lonely;
  }

  /** Whether these of the tiles pass both tests for a dead end: no small pocket, and ranks that split. */
  mayClear(cells: Cells): boolean {
    if (inPathsOfThree(cells) !== cells) return false;
    let tally = 0;
    for (let rest = cells; rest !== 0; rest = withoutFirst(rest)) {
      tally += this.splitter.unit[this.rankAt[firstCell(rest)]!]!;
    }
    return this.splitter.canSplit(tally);
  }

  /** The same for two positions if, and only if, the same ranks lie loose on the same cells. */
  key(): string {
    const codes: number[] = [];
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      codes.push(this.loose & (1 << cell) ? this.rankAt[cell]! : LOCKED);
    }
    return String.fromCharCode(...codes);
  }
}
