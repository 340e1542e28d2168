import type { KeyShape } from '../board/keys.ts';
import {
  FLUSH_CARDS,
  goldOf,
  LONGEST_RUN,
  lengthFactor,
  SHORTEST_MELD,
  STAND_IN_WORTH,
} from '../board/meld.ts';
import { isStandIn, SQUARES } from '../board/notation.ts';
import type { Links } from '../board/shape.ts';
import type { BoardState } from '../board/state.ts';
import type { Square } from '../board/types.ts';
import { SUITS } from '../cards/notation.ts';
import { type Arrow, byCell, type Cells, GONE, LINES_THROUGH } from './cells.ts';
import { READINGS, RUN_BITS, rankRead, stepBack, stepOn } from './readings.ts';

/** A meld, as the searches see it. */
export interface Found extends KeyShape {
  readonly path: readonly Square[];
  /** The set of lines whose shift would break it. */
  readonly lines: number;
}

const IS_STAND_IN = byCell((tile) => Number(isStandIn(tile)));
const GOLD = byCell(goldOf);

// Each suit is counted in five bits of one integer, from a start that sets the top bit on reaching a flush.
const SUIT_COUNTER = byCell((tile) =>
  isStandIn(tile) ? 0 : 1 << (5 * SUITS.findIndex((suit) => tile.endsWith(suit))),
);
const EVERY_SUIT = 0b00001_00001_00001_00001;
const FLUSH_BITS = 16 * EVERY_SUIT;
const NO_SUITS = (16 - FLUSH_CARDS) * EVERY_SUIT;

/** More than any maze can need. It cuts short a walk through an open crowd of stand-ins or of twins. */
const MOST_STEPS = 50_000;

const bestFirst = (a: Found, b: Found) => b.score - a.score;

/** Finds melds as `findMelds` does, many times faster, and can look at only what a shift has changed. */
export class Finder {
  /** Squares visited so far: the measure of work in which budgets are counted. */
  steps = 0;
  private readonly links: Links;
  private readonly mostStandIns: number;

  // The search in progress. A square on the path is `GONE` from the cells meanwhile, so is never used twice.
  private cells: Cells = [];
  private readonly path: Square[] = [];
  private readonly pathCells: Cells = [];
  private starts: Square[] = [];
  private wantedLines = 0;
  private lastStep = 0;
  private melds: Found[] = [];

  constructor(links: Links, mostStandIns = Infinity) {
    this.links = links;
    this.mostStandIns = mostStandIns;
  }

  /** Every meld, best first. */
  all(cells: Cells): Found[] {
    this.begin(cells, ~0);
    for (const square of SQUARES) this.startFrom(square);
    return this.melds.sort(bestFirst);
  }

  /** Every meld after a shift, best first, given those before it. */
  after(cells: Cells, { line, squares }: Arrow, before: readonly Found[]): Found[] {
    this.begin(cells, line);
    for (const square of squares) {
      if (cells[square] !== GONE) this.seekStarts(square, READINGS[cells[square]!]!, 0);
    }
    for (const square of this.starts) this.startFrom(square);
    const untouched = before.filter(({ lines }) => (lines & line) === 0);
    return this.melds.length === 0 ? untouched : untouched.concat(this.melds).sort(bestFirst);
  }

  private begin(cells: Cells, wantedLines: number): void {
    this.cells = cells;
    this.wantedLines = wantedLines;
    this.starts = [];
    this.melds = [];
    this.lastStep = this.steps + MOST_STEPS;
  }

  /** Walks backwards from a changed square, noting each card on which a meld through it could start. */
  private seekStarts(square: Square, readings: number, standInsBefore: number): void {
    const { cells } = this;
    const cell = cells[square]!;
    const standIns = standInsBefore + IS_STAND_IN[cell]!;
    if (standIns > this.mostStandIns || ++this.steps > this.lastStep) return;
    if (!IS_STAND_IN[cell] && !this.starts.includes(square)) this.starts.push(square);
    const wanted = stepBack(readings);
    cells[square] = GONE;
    for (const next of this.links[square]!) {
      const fitting = wanted & READINGS[cells[next]!]!;
      if (fitting !== 0) this.seekStarts(next, fitting, standIns);
    }
    cells[square] = cell;
  }

  private startFrom(square: Square): void {
    const cell = this.cells[square]!;
    if (cell !== GONE && !IS_STAND_IN[cell]) this.extend(square, READINGS[cell]!, 1, 0, 0);
  }

  private extend(
    square: Square,
    readings: number,
    size: number,
    standInsBefore: number,
    linesBefore: number,
  ): void {
    const { cells } = this;
    const cell = cells[square]!;
    const standIns = standInsBefore + IS_STAND_IN[cell]!;
    if (standIns > this.mostStandIns || ++this.steps > this.lastStep) return;
    const lines = linesBefore | LINES_THROUGH[square]!;
    this.path[size - 1] = square;
    this.pathCells[size - 1] = cell;
    if (size >= SHORTEST_MELD && !IS_STAND_IN[cell] && lines & this.wantedLines)
      this.keep(readings, size, standIns, lines);

    const wanted = stepOn(readings);
    cells[square] = GONE;
    for (const next of this.links[square]!) {
      const fitting = wanted & READINGS[cells[next]!]!;
      if (fitting !== 0) this.extend(next, fitting, size + 1, standIns, lines);
    }
    cells[square] = cell;
  }

  private keep(readings: number, size: number, standIns: number, lines: number): void {
    const isSet = readings > RUN_BITS;
    // A run is met only from its low end, but a set from both.
    if (isSet ? this.path[0]! > this.path[size - 1]! : size > LONGEST_RUN) return;
    const score = this.scorePath(size, rankRead(readings), isSet);
    this.melds.push({
      kind: isSet ? 'set' : 'run',
      size,
      standIns,
      score,
      lines,
      path: this.path.slice(0, size),
    });
  }

  private scorePath(size: number, lastRank: number, isSet: boolean): number {
    let sum = 0;
    let gold = 1;
    let suits = NO_SUITS;
    for (let index = 0; index < size; index++) {
      const cell = this.pathCells[index]!;
      sum += IS_STAND_IN[cell] ? STAND_IN_WORTH : isSet ? lastRank : lastRank - (size - 1 - index);
      gold *= GOLD[cell]!;
      suits += SUIT_COUNTER[cell]!;
    }
    return Math.round(sum * lengthFactor(size) * gold * (!isSet && suits & FLUSH_BITS ? 2 : 1));
  }
}

export const rummyFinder = ({ rules }: BoardState): Finder =>
  new Finder(rules.shape.neighbours, rules.mostStandIns);
