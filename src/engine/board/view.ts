import { canBank, linksIn, scoreOf } from './game.ts';
import { isLoose } from './grid.ts';
import { countOf } from './meld.ts';
import { opposite, slidesOf } from './shift.ts';
import { type BoardState, shiftPay, shiftsLeft } from './state.ts';
import type { BoardView, Effect, Move } from './types.ts';

export function viewOf(state: BoardState): BoardView {
  const { rules, board, melds, shifts, over } = state;
  const { name, mode, shape, rocks, meldRefusal, ending, score, ownView, ...limits } = rules;
  const hasBudget = rules.shiftBudget < Infinity;
  return {
    ...board,
    mode,
    rules: name,
    columns: shape.columns,
    rows: shape.rows,
    melds,
    score: scoreOf(state),
    shifts,
    over,
    rocks: shape.squares.filter(
      (square) => board.locked[square] && !melds.some(({ path }) => path.includes(square)),
    ),
    limits,
    steps: linksIn(state).map((neighbours, from) =>
      neighbours.filter((to) => isLoose(board, from) && isLoose(board, to)),
    ),
    canBank: canBank(state),
    rummy: hasBudget ? { shiftsLeft: shiftsLeft(state), shiftPay: shiftPay(state) } : null,
    maze: null,
    mini: null,
    ...ownView?.(state),
  };
}

/** What the move that led to this state did. */
export function effectOf(move: Move, after: BoardState): Effect {
  if (move.kind === 'shift')
    return { kind: 'slid', shift: move, slides: slidesOf(after.rules.shape, after.board, move) };
  if (move.kind === 'end') return { kind: 'none' };
  const meld = after.melds.at(-1)!;
  return { kind: 'banked', meld, count: countOf(meld) };
}

/** What taking back the move that led to this state does. */
export function reverseEffectOf(move: Move, after: BoardState): Effect {
  if (move.kind === 'bank') return { kind: 'unbanked', meld: after.melds.at(-1)! };
  return effectOf(move.kind === 'shift' ? opposite(move) : move, after);
}
