import type { BoardPlay } from './types.ts';

// Taking back. A daily game only forgives a slip of the thumb; practice forgets nothing.

export const canUndo = ({ moves, settled }: BoardPlay): boolean => moves.length > settled;

export const canRedo = ({ undone }: BoardPlay): boolean => undone.length > 0;

export function withMove(play: BoardPlay, move: string, endsGame: boolean): BoardPlay {
  const moves = [...play.moves, move];
  if (play.practice) return { ...play, moves, undone: [] };
  if (endsGame) return { ...play, moves, settled: moves.length };
  // Only a shift can be made twice running, and taps in a row on one arrow stay open together.
  return { ...play, moves, settled: move === play.moves.at(-1) ? play.settled : play.moves.length };
}

export const withUndo = (play: BoardPlay): BoardPlay => ({
  ...play,
  moves: play.moves.slice(0, -1),
  undone: play.practice ? [...play.undone, ...play.moves.slice(-1)] : [],
});

export const withRedo = (play: BoardPlay): BoardPlay => ({
  ...play,
  moves: [...play.moves, ...play.undone.slice(-1)],
  undone: play.undone.slice(0, -1),
});

/** Moves that were undone go, since the other rules might refuse them. Maze has no Tight. */
export const withTight = (play: BoardPlay, tight: boolean): BoardPlay => ({
  ...play,
  tight: tight && play.mode === 'rummy',
  undone: [],
});
