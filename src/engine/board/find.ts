import { isLoose } from './grid.ts';
import {
  fits,
  LONGEST_RUN,
  meldAt,
  readingsFrom,
  SHORTEST_MELD,
  type TraceReading,
  tileRank,
} from './meld.ts';
import type { Links } from './shape.ts';
import type { Board, Meld, Square } from './types.ts';

interface FindOptions {
  readonly mostStandIns?: number;
  readonly isWanted?: (meld: Meld) => boolean;
  /** The search stops once it has so many. */
  readonly enough?: number;
}

/**
 * The melds that can be traced along the links, each from one of its ends. In a maze that is all of them.
 * On an open board it leaves out some sets of more than 13 squares, but never finds none where there is one.
 */
export function findMelds(
  board: Board,
  links: Links,
  { mostStandIns = Infinity, isWanted = () => true, enough = Infinity }: FindOptions = {},
): Meld[] {
  const melds: Meld[] = [];
  const path: Square[] = [];
  const ranks = board.tiles.map((tile, square) => (isLoose(board, square) ? tileRank(tile!) : null));
  // A set has no longest, and a board of little but stand-ins has more long paths than could ever be walked.
  const farSteps = new Set<string>();

  function extend(square: Square, reading: TraceReading, standInsBefore: number) {
    const rank = ranks[square]!;
    if (rank === null || !fits(rank, path.length, reading) || path.includes(square)) return;
    const standIns = standInsBefore + (rank === 0 ? 1 : 0);
    if (standIns > mostStandIns || melds.length >= enough) return;
    if (path.length >= LONGEST_RUN) {
      const step = `${path[0]} to ${square} over ${path.length - standIns} cards`;
      if (farSteps.has(step)) return;
      farSteps.add(step);
    }
    path.push(square);
    if (path.length >= SHORTEST_MELD && rank > 0 && path[0]! < square) {
      const meld = meldAt(board, path)!;
      if (isWanted(meld)) melds.push(meld);
    }
    for (const next of links[square]!) extend(next, reading, standIns);
    path.pop();
  }

  for (const [square, tile] of board.tiles.entries()) {
    if (!tile) continue;
    for (const reading of readingsFrom(tile)) extend(square, reading, 0);
  }
  return melds;
}
