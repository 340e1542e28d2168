import type { Outcome } from '../cards/types.ts';
import { findMelds } from './find.ts';
import { type Links, lock, NEIGHBOURS } from './grid.ts';
import { GATES, isKey } from './keys.ts';
import { corridorsOf } from './maze.ts';
import { shifted } from './shift.ts';
import { judgeTrace, mostStandIns, type Position, type Verdict } from './trace.ts';
import type { BoardView, Meld, Move, Refusal, Shift, Square } from './types.ts';

const SHIFT_BUDGET = 40;
export const UNSPENT_SHIFT_PAY = 8;
const MAZE_FULL_SCORE = 600;
const MAZE_SHIFT_COST = 15;

export interface Game extends Position {
  /** In a maze each has opened one gate. */
  readonly melds: readonly Meld[];
  /** Shifts spent. */
  readonly shifts: number;
  readonly over: BoardView['over'];
}

export const startGame = (position: Position): Game => ({ ...position, melds: [], shifts: 0, over: null });

export function apply(game: Game, move: Move): Outcome<Game, Refusal> {
  if (game.over) return refuse('game-over');
  if (move.kind === 'end') return { ok: true, state: { ...game, over: 'ended' } };
  return move.kind === 'shift' ? applyShift(game, move) : applyBank(game, move.path);
}

/** The game after each move, the start first. It stops short at the first move that is refused. */
export function playOut(start: Game, moves: readonly Move[]): { games: Game[]; refusal: Refusal | null } {
  const games = [start];
  for (const move of moves) {
    const outcome = apply(games.at(-1)!, move);
    if (!outcome.ok) return { games, refusal: outcome.refusal };
    games.push(outcome.state);
  }
  return { games, refusal: null };
}

export const judge = (game: Game, path: readonly Square[]): Verdict =>
  game.over ? { meld: null, refusal: 'game-over' } : judgeTrace(game, game.melds.length, path);

/** Where a step may lead now, locks aside. */
export const linksIn = ({ maze, melds }: Game): Links =>
  maze ? corridorsOf(maze, melds.length) : NEIGHBOURS;

export function canBank(game: Game): boolean {
  if (game.over) return false;
  if (game.maze) return findMelds(game.board, linksIn(game)).some((meld) => isKey(meld, game.melds.length));
  return findMelds(game.board, NEIGHBOURS, { mostStandIns: mostStandIns(game), enough: 1 }).length > 0;
}

/** Of Rummy's budget. */
export const shiftsLeft = ({ shifts }: Game): number => SHIFT_BUDGET - shifts;

export const shiftPay = (game: Game): number => shiftsLeft(game) * UNSPENT_SHIFT_PAY;

export function scoreOf(game: Game): number {
  if (game.maze) {
    return game.over === 'ended' ? 0 : Math.max(0, MAZE_FULL_SCORE - MAZE_SHIFT_COST * game.shifts);
  }
  return game.melds.reduce((total, { score }) => total + score, game.over ? shiftPay(game) : 0);
}

export const refuse = (refusal: Refusal): Outcome<never, Refusal> => ({ ok: false, refusal });

const isOutOfShifts = (game: Game): boolean => !game.maze && shiftsLeft(game) === 0;

function applyShift(game: Game, shift: Shift): Outcome<Game, Refusal> {
  if (isOutOfShifts(game)) return refuse('no-shifts-left');
  const board = shifted(game.board, shift);
  return board ? settle({ ...game, board, shifts: game.shifts + 1 }) : refuse('line-is-stuck');
}

function applyBank(game: Game, path: readonly Square[]): Outcome<Game, Refusal> {
  const { meld, refusal } = judge(game, path);
  if (refusal) return refuse(refusal);
  return settle({ ...game, board: lock(game.board, path), melds: [...game.melds, meld!] });
}

/** Ends the game if the move just made has ended it. */
function settle(game: Game): Outcome<Game, Refusal> {
  if (game.maze && game.melds.length === GATES) return { ok: true, state: { ...game, over: 'won' } };
  if (isOutOfShifts(game) && !canBank(game)) return { ok: true, state: { ...game, over: 'played-out' } };
  return { ok: true, state: game };
}
