import type { Shape } from './shape.ts';
import type { Board, BoardView, Limits, Maze, Meld, Mode, Refusal, RulesName } from './types.ts';

/** All that sets one board game apart from another. `rules.ts` has one of these for each. */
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
}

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
