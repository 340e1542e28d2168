import type { MeldSummary } from '../board/keys.ts';
import {
  FLUSH_CARDS,
  goldOf,
  LONGEST_RUN,
  meldScore,
  SHORTEST_MELD,
  STAND_IN_WORTH,
  withGold,
} from '../board/meld.ts';
import { isStandIn, SQUARES } from '../board/notation.ts';
import type { Links } from '../board/shape.ts';
import type { BoardState } from '../board/state.ts';
import type { Limits, Square } from '../board/types.ts';
import { SUITS } from '../cards/notation.ts';
import { ALL_LINES, type Arrow, LINES_THROUGH, NO_LINES } from './arrows.ts';
import { READINGS, RUN_BITS, rankRead, SET_BITS, stepBack, stepOn } from './readings.ts';
import { byCode, NO_TILE, type TileCodes } from './tile-codes.ts';

/** A meld, as the searches see it. */
export interface FoundMeld extends MeldSummary {
  readonly path: readonly Square[];
  /** The set of lines whose shift would break it. */
  readonly lines: number;
}

const IS_STAND_IN = byCode((tile) => Number(isStandIn(tile)));
const GOLD = byCode(goldOf);

// Each suit is counted in five bits of one integer, from a start that sets the top bit on reaching a flush.
const BITS_A_SUIT = 5;
const TOP_SUIT_BIT = 1 << (BITS_A_SUIT - 1);
const SUIT_COUNTER = byCode((tile) =>
  isStandIn(tile) ? 0 : 1 << (BITS_A_SUIT * SUITS.findIndex((suit) => tile.endsWith(suit))),
);
const EVERY_SUIT = 0b00001_00001_00001_00001;
const FLUSH_BITS = TOP_SUIT_BIT * EVERY_SUIT;
const NO_SUITS = (TOP_SUIT_BIT - FLUSH_CARDS) * EVERY_SUIT;

/** More than any maze can need. It cuts short a walk through an open crowd of stand-ins or of twins. */
const MOST_STEPS = 50_000;

type MeldLimits = Pick<Limits, 'mostStandIns' | 'meldsAllowed' | 'goldStacks'>;

const READINGS_ALLOWED: Record<Limits['meldsAllowed'], number> = {
  all: RUN_BITS | SET_BITS,
  sets: SET_BITS,
  flushes: RUN_BITS,
};

/** In place of the score of a meld that the rules refuse. */
const REFUSED = 0;

const bestFirst = (a: FoundMeld, b: FoundMeld) => b.score - a.score;

/** Merges the melds that a shift left alone with those that it made. All three lists are best first. */
function meldsAfter(lineBit: number, before: readonly FoundMeld[], made: readonly FoundMeld[]): FoundMeld[] {
  const melds: FoundMeld[] = [];
  let next = 0;
  for (const meld of before) {
    if (meld.lines & lineBit) continue;
    while (next < made.length && made[next]!.score > meld.score) melds.push(made[next++]!);
    melds.push(meld);
  }
  while (next < made.length) melds.push(made[next++]!);
  return melds;
}

/** Finds melds as `findMelds` does, many times faster, and can look at only what a shift has changed. */
export class MeldFinder {
  /** Squares visited so far: the measure of work in which budgets are counted. */
  steps = 0;
  private readonly links: Links;
  private readonly mostStandIns: number;
  private readonly readingsAllowed: number;
  private readonly needsFlush: boolean;
  private readonly goldStacks: boolean;

  // The search in progress. A square on the path is `NO_TILE` from the codes meanwhile, so is never used twice.
  private codes: TileCodes = [];
  private readonly path: Square[] = [];
  private readonly pathCodes: TileCodes = [];
  private starts: Square[] = [];
  private wantedLines = 0;
  private lastStep = 0;
  private melds: FoundMeld[] = [];

  constructor(
    links: Links,
    { mostStandIns = Infinity, meldsAllowed = 'all', goldStacks = true }: Partial<MeldLimits> = {},
  ) {
    this.links = links;
    this.mostStandIns = mostStandIns;
    this.readingsAllowed = READINGS_ALLOWED[meldsAllowed];
    this.needsFlush = meldsAllowed === 'flushes';
    this.goldStacks = goldStacks;
  }

  /** Every meld, best first. */
  all(codes: TileCodes): FoundMeld[] {
    this.begin(codes, ALL_LINES);
    for (const square of SQUARES) this.startFrom(square);
    return this.melds.sort(bestFirst);
  }

  /** Every meld after a shift, best first, given those before it. */
  after(codes: TileCodes, { lineBit, squares }: Arrow, before: readonly FoundMeld[]): FoundMeld[] {
    this.begin(codes, lineBit);
    for (const square of squares) {
      if (codes[square] !== NO_TILE)
        this.seekStarts(square, READINGS[codes[square]!]! & this.readingsAllowed, 0);
    }
    for (const square of this.starts) this.startFrom(square);
    return meldsAfter(lineBit, before, this.melds.sort(bestFirst));
  }

  private begin(codes: TileCodes, wantedLines: number): void {
    this.codes = codes;
    this.wantedLines = wantedLines;
    this.starts = [];
    this.melds = [];
    this.lastStep = this.steps + MOST_STEPS;
  }

  /** Walks backwards from a changed square, noting each card on which a meld through it could start. */
  private seekStarts(square: Square, readings: number, standInsBefore: number): void {
    const { codes } = this;
    const code = codes[square]!;
    const standIns = standInsBefore + IS_STAND_IN[code]!;
    if (standIns > this.mostStandIns || ++this.steps > this.lastStep) return;
    if (!IS_STAND_IN[code] && !this.starts.includes(square)) this.starts.push(square);
    const wanted = stepBack(readings);
    codes[square] = NO_TILE;
    for (const next of this.links[square]!) {
      const fitting = wanted & READINGS[codes[next]!]!;
      if (fitting !== 0) this.seekStarts(next, fitting, standIns);
    }
    codes[square] = code;
  }

  private startFrom(square: Square): void {
    const code = this.codes[square]!;
    if (code === NO_TILE || IS_STAND_IN[code]) return;
    const size = 1;
    const standInsBefore = 0;
    this.extend(square, READINGS[code]! & this.readingsAllowed, size, standInsBefore, NO_LINES);
  }

  /** Puts the square last on a path of `size` squares, which can still be read in the ways that `readings` holds. */
  private extend(
    square: Square,
    readings: number,
    size: number,
    standInsBefore: number,
    linesBefore: number,
  ): void {
    const { codes } = this;
    const code = codes[square]!;
    const standIns = standInsBefore + IS_STAND_IN[code]!;
    if (standIns > this.mostStandIns || ++this.steps > this.lastStep) return;
    const lines = linesBefore | LINES_THROUGH[square]!;
    this.path[size - 1] = square;
    this.pathCodes[size - 1] = code;
    if (size >= SHORTEST_MELD && !IS_STAND_IN[code] && lines & this.wantedLines)
      this.keep(readings, size, standIns, lines);

    const wanted = stepOn(readings);
    codes[square] = NO_TILE;
    for (const next of this.links[square]!) {
      const fitting = wanted & READINGS[codes[next]!]!;
      if (fitting !== 0) this.extend(next, fitting, size + 1, standIns, lines);
    }
    codes[square] = code;
  }

  private keep(readings: number, size: number, standIns: number, lines: number): void {
    const isSet = readings > RUN_BITS;
    // A run is met only from its low end, but a set from both.
    if (isSet && this.path[0]! > this.path[size - 1]!) return;
    if (!isSet && size > LONGEST_RUN) return;
    const score = this.scorePath(size, rankRead(readings), isSet);
    if (score === REFUSED) return;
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
      const code = this.pathCodes[index]!;
      const rank = isSet ? lastRank : lastRank - (size - 1 - index);
      sum += IS_STAND_IN[code] ? STAND_IN_WORTH : rank;
      gold = withGold(gold, GOLD[code]!, this.goldStacks);
      suits += SUIT_COUNTER[code]!;
    }
    const isFlush = !isSet && (suits & FLUSH_BITS) !== 0;
    return this.needsFlush && !isFlush ? REFUSED : meldScore(sum, size, isFlush, gold);
  }
}

export const rummyFinder = ({ rules }: BoardState): MeldFinder =>
  new MeldFinder(rules.shape.neighbours, rules);
