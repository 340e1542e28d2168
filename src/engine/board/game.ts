import type { Outcome } from '../cards/types.ts';
import { findMelds } from './find.ts';
import { lock } from './grid.ts';
import { corridorsOf } from './maze.ts';
import type { Links } from './shape.ts';
import { shifted } from './shift.ts';
import { type BoardState, shiftsLeft } from './state.ts';
import { checkTrace } from './trace.ts';
import type { Meld, Move, Refusal, Shift, Square, TraceCheck } from './types.ts';

export function apply(state: BoardState, move: Move): Outcome<BoardState, Refusal> {
  if (state.over) return refuse('game-over');
  if (move.kind === 'end') return { ok: true, state: { ...state, over: 'ended' } };
  return move.kind === 'shift' ? applyShift(state, move) : applyBank(state, move.path);
}

/** The state after each move, the start first. It stops short at the first move that is refused. */
export function playOut(
  start: BoardState,
  moves: readonly Move[],
): { states: BoardState[]; refusal: Refusal | null } {
  const states = [start];
  for (const move of moves) {
    const outcome = apply(states.at(-1)!, move);
    if (!outcome.ok) return { states, refusal: outcome.refusal };
    states.push(outcome.state);
  }
  return { states, refusal: null };
}

export const judge = (state: BoardState, path: readonly Square[]): TraceCheck =>
  state.over ? { meld: null, refusal: 'game-over' } : checkTrace(state, path);

/** Where a step may lead now, locks aside. */
export const linksIn = ({ rules, maze, melds }: BoardState): Links =>
  maze ? corridorsOf(maze, melds.length) : rules.shape.neighbours;

export function canBank(state: BoardState): boolean {
  if (state.over) return false;
  const { mostStandIns, meldRefusal } = state.rules;
  const isWanted = (meld: Meld) => meldRefusal(meld, state) === null;
  return findMelds(state.board, linksIn(state), { mostStandIns, isWanted, enough: 1 }).length > 0;
}

export const scoreOf = (state: BoardState): number => state.rules.score(state);

export const refuse = (refusal: Refusal): Outcome<never, Refusal> => ({ ok: false, refusal });

function applyShift(state: BoardState, shift: Shift): Outcome<BoardState, Refusal> {
  if (!state.rules.directions.includes(shift.direction)) return refuse('only-rows-slide');
  if (shiftsLeft(state) === 0) return refuse('no-shifts-left');
  const board = shifted(state.rules.shape, state.board, shift);
  return board ? settle({ ...state, board, shifts: state.shifts + 1 }) : refuse('line-is-stuck');
}

function applyBank(state: BoardState, path: readonly Square[]): Outcome<BoardState, Refusal> {
  const { meld, refusal } = judge(state, path);
  if (refusal) return refuse(refusal);
  return settle({ ...state, board: lock(state.board, path), melds: [...state.melds, meld!] });
}

/** Ends the game if the move just made has ended it. */
function settle(state: BoardState): Outcome<BoardState, Refusal> {
  const isPlayedOut = shiftsLeft(state) === 0 && !canBank(state);
  const over = state.rules.ending(state) ?? (isPlayedOut ? 'played-out' : null);
  return { ok: true, state: { ...state, over } };
}
