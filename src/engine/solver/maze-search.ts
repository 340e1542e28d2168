import { GATES, KEYS } from '../board/keys.ts';
import { corridorsOf, joins } from '../board/maze.ts';
import { GRID, START } from '../board/notation.ts';
import type { BoardState } from '../board/state.ts';
import { ALL_LINES, ARROWS, type Arrow, isRedundant, NO_LINES } from './arrows.ts';
import { type FoundMeld, MeldFinder } from './finder.ts';
import { FourCardCheck } from './four-card-check.ts';
import { type SearchNode, startNode, withBank, withShift } from './node.ts';
import { shiftedCodes } from './tile-codes.ts';

// The gates from 0, each named for its key.
const ANY_MELD = 0;
const ANY_SET = 1;
const RUN_OF_FOUR = 2;
const ACROSS_STAND_IN = 3;
const SET_OF_FOUR = 4;
const RICH_MELD = 5;

/** The gates, those with the rarest keys first. */
export const HARDEST_FIRST = [SET_OF_FOUR, RUN_OF_FOUR, ANY_SET, RICH_MELD, ACROSS_STAND_IN, ANY_MELD];

/** What trying a shift costs, in the finder's steps, before the finder is asked anything. */
const STEPS_A_TRY = 8;

/** One maze, as its searches see it. A node's `banked` is the number of gates open. */
export class MazeSearch {
  /** It walks through every gate; `opens` then minds the closed ones. */
  readonly finder: MeldFinder;
  private readonly fourCardCheck: FourCardCheck;
  /** By square, how many gates lie between it and the start. */
  private readonly zones = GRID.map(() => 0);
  private lastStep = Infinity;

  constructor({ maze }: BoardState) {
    const corridors = corridorsOf(maze!, GATES);
    this.finder = new MeldFinder(corridors);
    this.fourCardCheck = new FourCardCheck(corridors);

    const reached = new Set([START]);
    for (const from of reached) {
      for (const to of corridors[from]!.filter((square) => !reached.has(square))) {
        this.zones[to] = this.zones[from]! + Number(maze!.gates.some((gate) => joins(gate, from, to)));
        reached.add(to);
      }
    }
  }

  startNode({ board, melds }: BoardState): SearchNode {
    return { ...startNode(board, this.finder), banked: melds.length };
  }

  /** Starts a new budget. Once it is spent every search here stops, and what it did not find may yet exist. */
  allow(steps: number): void {
    this.lastStep = this.finder.steps + steps;
  }

  get stepsLeft(): number {
    return Math.max(0, this.lastStep - this.finder.steps);
  }

  /** Whether the meld is this gate's key, and can be traced while that gate is the next. */
  opens(meld: FoundMeld, gate: number): boolean {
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
  someShift(
    node: SearchNode,
    accept: (from: SearchNode, arrow: Arrow) => boolean,
    lines = ALL_LINES,
  ): boolean {
    if (this.stepsLeft === 0) return false;
    for (const arrow of ARROWS) {
      if ((arrow.lineBit & lines) === 0 || isRedundant(node.arrow, arrow)) continue;
      this.finder.steps += STEPS_A_TRY;
      if (accept(node, arrow)) return true;
    }
    if (node.banked === GATES - 1) return false;
    return node.melds.some(
      (key) => this.opens(key, node.banked) && this.someShift(this.bank(node, key), accept, key.lines),
    );
  }

  /** The maze won with no further shift, if it can be. */
  winWithoutShift(node: SearchNode): SearchNode | null {
    if (node.banked === GATES) return node;
    if (HARDEST_FIRST.some((gate) => this.lacks(node, gate, NO_LINES))) return null;
    for (const key of node.melds) {
      const won =
        this.opens(key, node.banked) && this.stepsLeft > 0 && this.winWithoutShift(this.bank(node, key));
      if (won) return won;
    }
    return null;
  }

  /** The maze won by this shift and no other, if it can be. */
  winAfterShift(node: SearchNode, arrow: Arrow): SearchNode | null {
    const codes = shiftedCodes(node.codes, arrow);
    const needsSet = this.lacks(node, SET_OF_FOUR, arrow.lineBit);
    const needsRun = this.lacks(node, RUN_OF_FOUR, arrow.lineBit);
    if (!codes || !this.fourCardCheck.maySupply(codes, arrow, needsSet, needsRun)) return null;
    return this.winWithoutShift(withShift(node, arrow, this.finder)!);
  }

  /** Whether the gate is closed and has no key on show, not counting any on the lines given. */
  private lacks({ banked, melds }: SearchNode, gate: number, lines: number): boolean {
    if (gate < banked) return false;
    for (const meld of melds) if ((meld.lines & lines) === 0 && this.opens(meld, gate)) return false;
    return true;
  }

  private bank(node: SearchNode, key: FoundMeld): SearchNode {
    this.finder.steps += node.melds.length;
    return withBank(node, key);
  }
}
