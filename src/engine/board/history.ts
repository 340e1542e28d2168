import type { BoardPlay, Mode } from './types.ts';

// Taking back. Where it is not free, a game only forgives a slip of the thumb.

const IS_FREE_IN_DAILY: Readonly<Record<Mode, boolean>> = {
  rummy: false,
  maze: false,
  twist: false,
  mini: true,
};

export const undoIsFree = ({ practice, mode }: BoardPlay): boolean => practice || IS_FREE_IN_DAILY[mode];

export const canUndo = ({ moves, settled }: BoardPlay): boolean => moves.length > settled;

export const canRedo = ({ undone }: BoardPlay): boolean => undone.length > 0;

export function withMove(play: BoardPlay, move: string, endsGame: boolean): BoardPlay {
  const moves = [...play.moves, move];
  if (endsGame && !play.practice) return { ...play, moves, settled: moves.length, undone: [] };
  if (undoIsFree(play)) return { ...play, moves, undone: [] };
  // Only a shift can be made twice running, and taps in a row on one arrow stay open together.
  return { ...play, moves, settled: move === play.moves.at(-1) ? play.settled : play.moves.length };
}

export const withUndo = (play: BoardPlay): BoardPlay => ({
  ...play,
  moves: play.moves.slice(0, -1),
  undone: undoIsFree(play) ? [...play.undone, ...play.moves.slice(-1)] : [],
});

export const withRedo = (play: BoardPlay): BoardPlay => ({
  ...play,
  moves: [...play.moves, ...play.undone.slice(-1)],
  undone: play.undone.slice(0, -1),
});

/** Moves that were undone go, since the other rules might refuse them. Only Rummy has Tight. */
export const withTight = (play: BoardPlay, tight: boolean): BoardPlay => ({
  ...play,
  tight: tight && play.mode === 'rummy',
  undone: [],
});
