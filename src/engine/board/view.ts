import { canBank, type Game, linksIn, scoreOf, shiftPay, shiftsLeft } from './game.ts';
import { isLoose } from './grid.ts';
import { lostKey } from './lost-key.ts';
import { opposite, slidesOf } from './shift.ts';
import type { BoardView, Effect, Move } from './types.ts';

export function viewOf(game: Game): BoardView {
  const { board, maze, tight, melds, shifts, over } = game;
  const links = linksIn(game);
  return {
    ...board,
    mode: maze ? 'maze' : 'rummy',
    tight,
    melds,
    score: scoreOf(game),
    shifts,
    over,
    steps: links.map((neighbours, from) =>
      neighbours.filter((to) => isLoose(board, from) && isLoose(board, to)),
    ),
    canBank: canBank(game),
    rummy: maze ? null : { shiftsLeft: shiftsLeft(game), shiftPay: shiftPay(game) },
    maze: maze && {
      ...maze,
      opened: melds.length,
      walkable: links,
      lostKey: lostKey(board, maze, melds.length),
    },
  };
}

/** What the move that led to this game did. */
export function effectOf(move: Move, after: Game): Effect {
  if (move.kind === 'shift') return { kind: 'slid', shift: move, slides: slidesOf(after.board, move) };
  return move.kind === 'bank' ? { kind: 'banked', meld: after.melds.at(-1)! } : { kind: 'none' };
}

/** What taking back the move that led to this game does. */
export function reverseEffectOf(move: Move, after: Game): Effect {
  if (move.kind === 'bank') return { kind: 'unbanked', meld: after.melds.at(-1)! };
  return effectOf(move.kind === 'shift' ? opposite(move) : move, after);
}
