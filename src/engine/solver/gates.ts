import { GATES, KEYS } from '../board/keys.ts';
import { corridorsOf, joins } from '../board/maze.ts';
import { GRID, START } from '../board/notation.ts';
import type { BoardState } from '../board/state.ts';
import { ARROWS, type Arrow, isRedundant, slid } from './cells.ts';
import { Finder, type Found } from './finder.ts';
import { Fours } from './fours.ts';
import { type Sketch, sketchOf, withBank, withShift } from './sketch.ts';

const RUN_OF_FOUR = 2;
const SET_OF_FOUR = 4;

/** The gates, those with the rarest keys first. */
export const HARDEST_FIRST = [SET_OF_FOUR, RUN_OF_FOUR, 1, 5, 3, 0];

/** What trying a shift costs, in the finder's steps, before the finder is asked anything. */
const STEPS_A_TRY = 8;

/** One maze, as its searches see it. A sketch's `banked` is the number of gates open. */
export class Gates {
  /** It walks through every gate; `opens` then minds the closed ones. */
  readonly finder: Finder;
  private readonly fours: Fours;
  /** By square, how many gates lie between it and the start. */
  private readonly zones = GRID.map(() => 0);
  private lastStep = Infinity;

  constructor({ maze }: BoardState) {
    const corridors = corridorsOf(maze!, GATES);
    this.finder = new Finder(corridors);
    this.fours = new Fours(corridors);

    const reached = new Set([START]);
    for (const from of reached) {
      for (const to of corridors[from]!.filter((square) => !reached.has(square))) {
        this.zones[to] = this.zones[from]! + Number(maze!.gates.some((gate) => joins(gate, from, to)));
        reached.add(to);
      }
    }
  }

  sketchOf({ board, melds }: BoardState): Sketch {
    return { ...sketchOf(board, this.finder), banked: melds.length };
  }

  /** Starts a new budget. Once it is spent every search here stops, and what it did not find may yet exist. */
  allow(steps: number): void {
    this.lastStep = this.finder.steps + steps;
  }

  get stepsLeft(): number {
    return Math.max(0, this.lastStep - this.finder.steps);
  }

  /** Whether the meld is this gate's key, and can be traced while that gate is the next. */
  opens(meld: Found, gate: number): boolean {
    if (!KEYS[gate]!(meld)) return false;
    // In a tree a path crosses just those gates that lie between its ends.
    const one = this.zones[meld.path[0]!]!;
    const other = this.zones[meld.path[meld.size - 1]!]!;
    return one === other || Math.max(one, other) <= gate;
  }

  /**
   * Offers each way to make one more shift, with or without banking keys first, until `accept` takes one.
   *
   * A key that the next shift leaves alone could as well be banked after it. So keys are only banked just before
   * a shift of a line that the last of them lies on. No shortest win is lost that way.
   */
  someShift(sketch: Sketch, accept: (from: Sketch, arrow: Arrow) => boolean, lines = ~0): boolean {
    if (this.stepsLeft === 0) return false;
    for (const arrow of ARROWS) {
      if ((arrow.line & lines) === 0 || isRedundant(sketch.arrow, arrow)) continue;
      this.finder.steps += STEPS_A_TRY;
      if (accept(sketch, arrow)) return true;
    }
    if (sketch.banked === GATES - 1) return false;
    return sketch.melds.some(
      (key) => this.opens(key, sketch.banked) && this.someShift(this.bank(sketch, key), accept, key.lines),
    );
  }

  /** The maze won with no further shift, if it can be. */
  walkOut(sketch: Sketch): Sketch | null {
    if (sketch.banked === GATES) return sketch;
    if (HARDEST_FIRST.some((gate) => this.lacks(sketch, gate, 0))) return null;
    for (const key of sketch.melds) {
      const won =
        this.opens(key, sketch.banked) && this.stepsLeft > 0 && this.walkOut(this.bank(sketch, key));
      if (won) return won;
    }
    return null;
  }

  /** The maze won by this shift and no other, if it can be. */
  walkOutAfter(sketch: Sketch, arrow: Arrow): Sketch | null {
    const cells = slid(sketch.cells, arrow);
    const needsSet = this.lacks(sketch, SET_OF_FOUR, arrow.line);
    const needsRun = this.lacks(sketch, RUN_OF_FOUR, arrow.line);
    if (!cells || !this.fours.maySupply(cells, arrow, needsSet, needsRun)) return null;
    return this.walkOut(withShift(sketch, arrow, this.finder)!);
  }

  /** Whether the gate is closed and has no key on show, not counting any on the lines given. */
  private lacks({ banked, melds }: Sketch, gate: number, lines: number): boolean {
    if (gate < banked) return false;
    for (const meld of melds) if ((meld.lines & lines) === 0 && this.opens(meld, gate)) return false;
    return true;
  }

  private bank(sketch: Sketch, key: Found): Sketch {
    this.finder.steps += sketch.melds.length;
    return withBank(sketch, key);
  }
}
