import type { Shape } from './shape.ts';
import type {
  Board,
  BoardSetup,
  BoardView,
  Limits,
  Maze,
  Meld,
  Mode,
  Move,
  Refusal,
  RulesName,
} from './types.ts';

/** All that sets one board game apart from another. Each game's `rules.ts` has its own. */
export interface BoardRules extends Limits {
  readonly name: RulesName;
  /** Picks the dealer and the solver. */
  readonly mode: Mode;
  readonly shape: Shape;
  /** How many cards the deal locks. */
  readonly rocks: number;
  /** Why this meld does not bank now, or `null` if it does. */
  readonly meldRefusal: (meld: Meld, state: BoardState) => Refusal | null;
  /** How the move just made has ended the game, or `null` if play goes on. */
  readonly ending: (state: BoardState) => BoardState['over'];
  readonly score: (state: BoardState) => number;
  /** The part of the view that only this game has. */
  readonly ownView?: (state: BoardState) => Pick<BoardView, 'maze'> | Pick<BoardView, 'mini'>;
}

/** A board game between two moves. */
export interface BoardState {
  readonly rules: BoardRules;
  readonly board: Board;
  /** The walls and gates, if the board has any. */
  readonly maze: Maze | null;
  /** In a maze each has opened one gate. */
  readonly melds: readonly Meld[];
  /** Shifts spent. */
  readonly shifts: number;
  readonly over: BoardView['over'];
  /** A shortest win from the start, where the deal was built round one. */
  readonly parLine?: readonly Move[];
}

/** Gives the start of a game. Every step from the id to the deal is public: a change to one changes old games. */
export type Dealer = (setup: BoardSetup) => BoardState;

export const startGame = (rules: BoardRules, board: Board, maze: Maze | null = null): BoardState => ({
  rules,
  board,
  maze,
  melds: [],
  shifts: 0,
  over: null,
});

export const shiftsLeft = ({ rules, shifts }: BoardState): number => rules.shiftBudget - shifts;

export const meldsLeft = ({ rules, melds }: BoardState): number => rules.mostMelds - melds.length;

/** Only for rules that have a budget. */
export const shiftPay = (state: BoardState): number => shiftsLeft(state) * state.rules.unspentShiftPay;
