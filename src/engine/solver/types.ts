import type { BoardView, Meld, Square } from '../board/types.ts';

export type Medal = 'bronze' | 'silver' | 'gold' | 'crown';

/** Moves in the notation. Every line that the solver gives out has been replayed through the rules. */
export type MoveList = readonly string[];

/** Is told the share of the work that is done, from 0 to 1. It never falls. */
export type OnProgress = (share: number) => void;

/** The least score that earns each medal, strictly rising from bronze to the crown. Twist's targets are these too. */
export interface RummyTargets extends Readonly<Record<Medal, number>> {
  readonly mode: 'rummy';
  /** A whole game that looks one shift ahead. It scores `silver` or a little more. */
  readonly silverLine: MoveList;
  /** The solver's best game. It scores exactly `crown`. */
  readonly crownLine: MoveList;
}

/** The most shifts that earn each medal, strictly falling from bronze to the crown. */
export interface MazeTargets extends Readonly<Record<Medal, number>> {
  readonly mode: 'maze';
  /** The same as `crown`. */
  readonly par: number;
  /** Whether no shorter line exists. If not, `par` is only the best known. */
  readonly proven: boolean;
  /** A win in `par` shifts. */
  readonly crownLine: MoveList;
}

/** The most shifts that earn each medal. Any clearing earns bronze, so its number is not for showing. */
export interface MiniTargets extends Readonly<Record<Medal, number>> {
  readonly mode: 'mini';
  /** The same as `crown`, and exact. */
  readonly par: number;
  /** Clears the board in `par` shifts. */
  readonly crownLine: MoveList;
}

export type Targets = RummyTargets | MazeTargets | MiniTargets;

/** How a game stands, as far as medals care. */
export type Standing = Pick<BoardView, 'score' | 'shifts' | 'over'>;

/** The next meld to go for, to be told in three steps: `look`, then `shifts`, then `meld`. */
export interface Hint {
  /** Where the meld's tiles lie now. */
  readonly look: readonly Square[];
  /** Empty if the meld can be traced already. At most two in Rummy. */
  readonly shifts: MoveList;
  /** As it lies after those shifts. It spends gold if its `gold` is more than 1. */
  readonly meld: Meld;
}

interface BetterLine {
  /** How many of the game's moves come before `line`. */
  readonly at: number;
  /** What could have been played from there. */
  readonly line: MoveList;
}

/** A meld of Rummy or Twist that was there for the taking. Its line is one shift or none, then the bank. */
export interface RummyMoment extends BetterLine {
  readonly mode: 'rummy';
  /** Shifts in the line. */
  readonly shifts: number;
  readonly meld: Meld;
  /** What the game made of the same tiles: the score of all its melds that used any of them, or 0. */
  readonly instead: number;
}

/** A move that lengthened the way out. Its line wins the maze. */
export interface MazeMoment extends BetterLine {
  readonly mode: 'maze';
  /** Shifts in the line. */
  readonly shifts: number;
  /** Shifts that the game spent from the same position, or `null` if it was not won. */
  readonly instead: number | null;
}

export type Moment = RummyMoment | MazeMoment;
