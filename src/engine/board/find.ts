import { isLoose, type Links } from './grid.ts';
import { fits, meldAt, type Reading, readingsFrom, SHORTEST_MELD } from './meld.ts';
import { isStandIn, SQUARES } from './notation.ts';
import type { Board, Meld, Square } from './types.ts';

/** Offers every meld that can be traced along the links, each once, until `accept` takes one. */
export function someMeld(
  board: Board,
  links: Links,
  accept: (meld: Meld) => boolean,
  mostStandIns = Infinity,
): boolean {
  const path: Square[] = [];

  function extend(square: Square, reading: Reading, standInsBefore: number): boolean {
    const tile = board.tiles[square]!;
    if (!isLoose(board, square) || path.includes(square) || !fits(tile, path.length, reading)) return false;
    const standIns = standInsBefore + Number(isStandIn(tile));
    if (standIns > mostStandIns) return false;
    path.push(square);
    // Each meld is met from both of its ends, so only the one that starts on the earlier square is offered.
    const isMeld = path.length >= SHORTEST_MELD && !isStandIn(tile) && path[0]! < square;
    const found =
      (isMeld && accept(meldAt(board, path)!)) ||
      links[square]!.some((next) => extend(next, reading, standIns));
    path.pop();
    return found;
  }

  return SQUARES.some((square) => {
    const tile = board.tiles[square]!;
    return !isStandIn(tile) && readingsFrom(tile).some((reading) => extend(square, reading, 0));
  });
}

export function allMelds(board: Board, links: Links, mostStandIns?: number): Meld[] {
  const melds: Meld[] = [];
  someMeld(board, links, (meld) => melds.push(meld) < 0, mostStandIns);
  return melds;
}
