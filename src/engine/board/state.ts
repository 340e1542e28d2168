import type { Shape } from './shape.ts';
import type { Board, BoardView, Maze, Meld, Mode, Refusal, RulesName } from './types.ts';

/** All that sets one board game apart from another. `rules.ts` has one of these for each. */
export interface BoardRules {
  readonly name: RulesName;
  /** Picks the dealer and the solver. */
  readonly mode: Mode;
  readonly shape: Shape;
  /** `Infinity` for no cap. Once it is spent, the game is played out as soon as nothing can be banked. */
  readonly shiftBudget: number;
  /** In points, for each shift of the budget that is left at the finish. */
  readonly unspentShiftPay: number;
  /** In one meld. */
  readonly mostStandIns: number;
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

/** Only for rules that have a budget. */
export const shiftPay = (state: BoardState): number => shiftsLeft(state) * state.rules.unspentShiftPay;
