import type { Shape } from '../board/shape.ts';
import type { BoardState } from '../board/state.ts';
import type { Direction, Move, Shift } from '../board/types.ts';
import { Budget } from './budget.ts';
import { beside, type Cells, cellsOf, withoutFirst } from './cells.ts';
import { MiniMeldFinder } from './finder.ts';
import { Position } from './position.ts';

/** A row or a column. */
interface Track {
  readonly cells: Cells;
  /** The cells whose tile or neighbours a shift of it can change. */
  readonly reach: Cells;
  readonly forwards: Shift;
  readonly backwards: Shift;
}

export interface SearchLimits {
  readonly steps: number;
  /** Whether a bank may come before the last shift. */
  readonly earlyBanks: boolean;
}

/** Is given a line that clears the board, and answers whether the search can stop. */
type OnLine = (moves: Move[]) => boolean;

/** What a shift and a remembered position cost, beside one step along a meld's path. */
const SHIFT_STEPS = 3;
const MEMORY_STEPS = 30;

function tracksOf({ lines }: Shape): Track[] {
  const along = (forwards: Direction, backwards: Direction) =>
    lines[forwards].map(cellsOf).map(
      (cells, line): Track => ({
        cells,
        reach: cells | beside(cells),
        forwards: { kind: 'shift', direction: forwards, line },
        backwards: { kind: 'shift', direction: backwards, line },
      }),
    );
  return [...along('R', 'L'), ...along('D', 'U')];
}

/**
 * A depth-first search for lines that clear a Mini. A bank can always wait until a shift is about to cross
 * it, so before each shift only the melds on its track are tried.
 */
export class LineSearch {
  private readonly start: BoardState;
  private readonly earlyBanks: boolean;
  private readonly budget: Budget;
  private readonly position: Position;
  private readonly finder: MiniMeldFinder;
  private readonly tracks: readonly Track[];
  /** The shifts and banks that led to the position. */
  private readonly trail: (Shift | Cells)[] = [];
  /** By position, the most shifts with which it has been searched. */
  private readonly searched = new Map<string, number>();
  private onLine: OnLine = () => true;

  constructor(start: BoardState, { steps, earlyBanks }: SearchLimits) {
    this.start = start;
    this.earlyBanks = earlyBanks;
    this.budget = new Budget(steps);
    this.position = new Position(start);
    this.finder = new MiniMeldFinder(this.position, this.budget);
    this.tracks = tracksOf(start.rules.shape);
  }

  /** How many different positions have been met with two or more shifts still to make. */
  get positionsMet(): number {
    return this.searched.size;
  }

  /** Looks for lines of so many shifts, where there is no shorter one. Throws `OutOfSteps`. */
  findLines(shifts: number, onLine: OnLine): void {
    this.onLine = onLine;
    this.explore(shifts);
  }

  /** This and the three below answer whether to stop, and leave the position as they found it. */
  private explore(shiftsLeft: number): boolean {
    const { position } = this;
    if (shiftsLeft === 0) {
      return position.lonelyCards() === 0 && this.bankAll(position.loose, this.finder.melds());
    }
    if (shiftsLeft > 1 && !this.isNew(shiftsLeft)) return false;

    // The last shift has to bring company to every lonely card.
    const mustReach = shiftsLeft === 1 ? position.lonelyCards() : 0;
    let melds: Cells[] | undefined;
    for (const track of this.tracks) {
      if (mustReach & ~track.reach) continue;
      melds ??= this.meldsToBankEarly();
      if (this.bankAndShift(track, melds, 0, shiftsLeft)) return true;
    }
    return false;
  }

  /** Shifts the track after each choice of the melds that cross it, from index `first` on. */
  private bankAndShift(track: Track, melds: readonly Cells[], first: number, shiftsLeft: number): boolean {
    const { position } = this;
    const { loose } = position;
    const sliding = track.cells & loose;
    if (withoutFirst(sliding) === 0) return false;
    if (this.shift(track, sliding, true, shiftsLeft)) return true;
    // Two tiles change places whichever way they go.
    const hasTwoWays = withoutFirst(withoutFirst(sliding)) !== 0;
    if (hasTwoWays && this.shift(track, sliding, false, shiftsLeft)) return true;

    this.budget.spend(melds.length - first);
    for (let index = first; index < melds.length; index++) {
      const meld = melds[index]!;
      if ((meld & sliding) === 0 || meld & ~loose || !position.mayClear(loose ^ meld)) continue;
      position.loose = loose ^ meld;
      this.trail.push(meld);
      const isDone = this.bankAndShift(track, melds, index + 1, shiftsLeft);
      this.trail.pop();
      position.loose = loose;
      if (isDone) return true;
    }
    return false;
  }

  private shift(track: Track, sliding: Cells, forwards: boolean, shiftsLeft: number): boolean {
    this.budget.spend(SHIFT_STEPS);
    this.position.slide(sliding, forwards);
    this.trail.push(forwards ? track.forwards : track.backwards);
    const isDone = this.explore(shiftsLeft - 1);
    this.trail.pop();
    this.position.slide(sliding, !forwards);
    return isDone;
  }

  /** Covers the cells with melds, all of which lie within them. */
  private bankAll(cells: Cells, melds: readonly Cells[]): boolean {
    if (cells === 0) return this.onLine(this.movesOfTrail());
    this.budget.spend(melds.length);
    if (melds.reduce((covered, meld) => covered | meld, 0) !== cells) return false;
    const first = cells & -cells;
    for (const meld of melds) {
      if ((meld & first) === 0) continue;
      this.budget.spend(melds.length);
      this.trail.push(meld);
      const others = melds.filter((other) => (other & meld) === 0);
      const isDone = this.bankAll(cells ^ meld, others);
      this.trail.pop();
      if (isDone) return true;
    }
    return false;
  }

  private meldsToBankEarly(): Cells[] {
    const { position } = this;
    if (!this.earlyBanks) return [];
    return this.finder.melds().filter((meld) => position.mayClear(position.loose ^ meld));
  }

  private isNew(shiftsLeft: number): boolean {
    this.budget.spend(MEMORY_STEPS);
    const key = this.position.key();
    if ((this.searched.get(key) ?? 0) >= shiftsLeft) return false;
    this.searched.set(key, shiftsLeft);
    return true;
  }

  /** The trail holds only each bank's cells, so it is played again to find the order of tracing. */
  private movesOfTrail(): Move[] {
    const position = new Position(this.start);
    const finder = new MiniMeldFinder(position, new Budget(Infinity));
    return this.trail.map((step): Move => {
      if (typeof step === 'number') {
        const path = finder.pathOf(step);
        position.loose ^= step;
        return { kind: 'bank', path };
      }
      const track = this.tracks.find(({ forwards, backwards }) => step === forwards || step === backwards)!;
      position.slide(track.cells & position.loose, step === track.forwards);
      return step;
    });
  }
}
