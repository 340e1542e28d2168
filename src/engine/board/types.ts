import type { Card } from '../cards/types.ts';

export type Mode = 'rummy' | 'maze' | 'twist' | 'mini';

/** Which rules a board game is played by. Links spell it the same way. Which twist follows from the id. */
export type RulesName = 'rummy' | 'rummy-tight' | 'maze' | 'twist' | 'mini';

export type StandIn = '**' | 'x2' | 'x3';

export type Tile = Card | StandIn;

/** Row × 10 + column, both from 0: `a1` is 0 and `j12` is 119. */
export type Square = number;

export type Direction = 'L' | 'R' | 'U' | 'D';

export interface Shift {
  readonly kind: 'shift';
  readonly direction: Direction;
  /** The row or the column, from 0. */
  readonly line: number;
}

export interface Bank {
  readonly kind: 'bank';
  readonly path: readonly Square[];
}

export type Move = Shift | Bank | { readonly kind: 'end' };

export interface Board {
  /** By square; `null` off the board, as on a cut corner. */
  readonly tiles: readonly (Tile | null)[];
  readonly locked: readonly boolean[];
}

export type Passage = readonly [Square, Square];

export interface Maze {
  readonly passages: readonly Passage[];
  /** In the order met, each written in the direction of the route. */
  readonly gates: readonly Passage[];
}

/** How a meld's score comes about: sum × length × flush × gold, rounded. */
export interface Working {
  readonly kind: 'run' | 'set';
  readonly sum: number;
  readonly length: 1 | 1.5 | 2 | 3;
  readonly flush: 1 | 2;
  /** More than 1 exactly when the meld holds gold. */
  readonly gold: number;
  readonly score: number;
}

export interface Meld extends Working {
  readonly path: readonly Square[];
  readonly tiles: readonly Tile[];
  /** Where gold does not stack: the places in the trace, from 0, of the gold tiles that multiply nothing. */
  readonly uncountedGold: readonly number[];
}

export type Refusal =
  | 'game-over'
  | 'no-shifts-left'
  | 'line-is-stuck'
  | 'only-rows-slide'
  | 'too-short'
  | 'broken-path'
  | 'square-is-locked'
  | 'wall-in-the-way'
  | 'gate-in-the-way'
  | 'ends-on-stand-in'
  | 'not-a-meld'
  | 'too-many-stand-ins'
  | 'only-sets-bank'
  | 'only-flushes-bank'
  | 'not-the-key'
  | 'nothing-to-take-back'
  | 'nothing-to-redo'
  | 'already-begun';

/** What a trace is worth, and why it would not bank. */
export interface TraceCheck {
  /** The meld that the tiles make, even one that these rules or this gate will not take. */
  readonly meld: Meld | null;
  readonly refusal: Refusal | null;
}

/** A whole game: what is saved, shared, replayed and solved. */
export interface BoardRecord {
  readonly mode: Mode;
  readonly id: string;
  readonly tight: boolean;
  /** In the notation. */
  readonly moves: readonly string[];
}

/** What picks out one game's start. */
export type BoardSetup = Pick<BoardRecord, 'mode' | 'id' | 'tight'>;

/** A record in a player's hands, with what its moves cannot say about taking back. */
export interface BoardPlay extends BoardRecord {
  readonly practice: boolean;
  /** How many of the first moves are final. Always 0 in practice. */
  readonly settled: number;
  /** Moves that can be redone, the next one last. */
  readonly undone: readonly string[];
}

export type BoardAction =
  | { readonly kind: 'move'; readonly move: string }
  | { readonly kind: 'undo' }
  | { readonly kind: 'redo' }
  | { readonly kind: 'set-tight'; readonly tight: boolean };

/** What the rules allow and pay, as plain values that a page can draw and the solver can read. */
export interface Limits {
  /** `Infinity` for no cap. Once it is spent, the game is played out as soon as nothing can be banked. */
  readonly shiftBudget: number;
  /** In points, for each shift of the budget that is left at the finish. */
  readonly unspentShiftPay: number;
  /** The ways that a line may slide. */
  readonly directions: readonly Direction[];
  /** In one meld. `Infinity` for no cap. */
  readonly mostStandIns: number;
  /** Banking so many ends the game. `Infinity` for no cap. */
  readonly mostMelds: number;
  readonly meldsAllowed: 'all' | 'sets' | 'flushes';
  /** If not, a meld is multiplied by its highest gold tile only. */
  readonly goldStacks: boolean;
}

/** Everything that is drawn or spoken about a position, so that the page needs no rules. */
export interface BoardView extends Board {
  readonly mode: Mode;
  readonly rules: RulesName;
  /** The board starts at `a1` and is this large. A square within it that holds no tile is a cut corner. */
  readonly columns: number;
  readonly rows: number;
  readonly melds: readonly Meld[];
  readonly score: number;
  /** Shifts spent. */
  readonly shifts: number;
  /** `ended` by the player; `played-out` with no shift or meld left; at the `last-meld` allowed; a maze or a Mini is `won`. */
  readonly over: null | 'ended' | 'played-out' | 'last-meld' | 'won';
  /** The squares that were locked from the start, and belong to no meld. */
  readonly rocks: readonly Square[];
  readonly limits: Limits;
  /** By square, where a trace may step next: loose neighbours with no wall or closed gate between. */
  readonly steps: readonly (readonly Square[])[];
  /** Whether anything could be banked without shifting. */
  readonly canBank: boolean;
  readonly rummy: RummyView | null;
  readonly maze: MazeView | null;
  readonly mini: MiniView | null;
}

/** Why no shifting can clear a position, where that can be told without a search. */
export type DeadEnd =
  /** The locks wall in these squares, by ones and twos. */
  | { readonly kind: 'pocket'; readonly squares: readonly Square[] }
  /** The loose ranks cannot be split into melds. */
  | { readonly kind: 'ranks' };

export interface MiniView {
  /** The fewest shifts that clear the puzzle from its start. */
  readonly par: number;
  readonly deadEnd: DeadEnd | null;
}

export interface RummyView {
  readonly shiftsLeft: number;
  /** What those shifts pay at the finish. It is part of the score only once the game is over. */
  readonly shiftPay: number;
}

export interface MazeView extends Maze {
  readonly opened: number;
  /** By square, where the walker may step next: across no wall and no closed gate. */
  readonly walkable: readonly (readonly Square[])[];
  /** The first closed gate, from 0, whose key the loose tiles can no longer make however they are shifted. */
  readonly lostKey: number | null;
}

/** What an action did, for the page to animate and announce. */
export type Effect =
  | {
      readonly kind: 'slid';
      /** The way the tiles went: for a shift taken back, its opposite. */
      readonly shift: Shift;
      readonly slides: readonly { readonly from: Square; readonly to: Square }[];
    }
  | {
      readonly kind: 'banked';
      readonly meld: Meld;
      /** Its working as it stands after each tile. The last is the meld's own. */
      readonly count: readonly Working[];
    }
  | { readonly kind: 'unbanked'; readonly meld: Meld }
  | { readonly kind: 'none' };

/** A position, with how it came from the one before. */
export interface Frame {
  readonly view: BoardView;
  readonly effect: Effect;
}

export interface BoardTurn extends Frame {
  readonly play: BoardPlay;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Whether every move can be taken back and redone. */
  readonly undoIsFree: boolean;
}
