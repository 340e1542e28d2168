import { isLoose } from '../board/grid.ts';
import { GATES, KEYS, type MeldSummary } from '../board/keys.ts';
import { corridorsOf } from '../board/maze.ts';
import {
  goldOf,
  HIGH_ACE,
  LONGEST_RUN,
  meldScore,
  SHORTEST_MELD,
  STAND_IN_WORTH,
  tileRank,
} from '../board/meld.ts';
import { isStandIn, SQUARES } from '../board/notation.ts';
import type { Links } from '../board/shape.ts';
import type { Board, Maze, Square, Tile } from '../board/types.ts';

/** A meld's first and last tiles, which no stand-in can be. */
const END_CARDS = 2;

/**
 * The first closed gate whose key the loose tiles cannot make, in any order, in any loose corridor.
 * Every doubt is settled in the player's favour, so a maze that can still be won is never called lost.
 */
export function lostKey(board: Board, maze: Maze, opened: number): number | null {
  const loose = SQUARES.filter((square) => isLoose(board, square));
  const summaries = possibleMelds(loose.map((square) => board.tiles[square]!));
  for (let gate = opened; gate < GATES; gate++) {
    const corridors = corridorsOf(maze, gate);
    const hasRoom = ({ size }: MeldSummary) =>
      loose.some((square) => leadsOn(board, corridors, square, size));
    if (!summaries.some((summary) => KEYS[gate]!(summary) && hasRoom(summary))) return gate;
  }
  return null;
}

/** Whether a loose corridor of this many squares starts here. */
function leadsOn(board: Board, corridors: Links, square: Square, size: number, previous?: Square): boolean {
  if (!isLoose(board, square)) return false;
  const goesOn = (next: Square) => next !== previous && leadsOn(board, corridors, next, size - 1, square);
  return size === 1 || corridors[square]!.some(goesOn);
}

/** Each set and run that the tiles could make, at the most that it might score. */
export function possibleMelds(tiles: readonly Tile[]): MeldSummary[] {
  const golds = tiles.filter(isStandIn).map(goldOf);
  golds.sort((a, b) => b - a);
  const held = Array<number>(HIGH_ACE + 1).fill(0);
  for (const tile of tiles) held[tileRank(tile)]!++;
  held[HIGH_ACE] = held[1]!;

  const summaries: MeldSummary[] = [];
  for (let size = SHORTEST_MELD; size <= LONGEST_RUN; size++) {
    const standIns = Math.min(golds.length, size - END_CARDS);
    const gold = golds.slice(0, standIns).reduce((product, factor) => product * factor, 1);
    const add = (kind: MeldSummary['kind'], meanRank: number, isFlush: boolean) => {
      const sum = size * meanRank + standIns * STAND_IN_WORTH;
      summaries.push({ kind, size, standIns, score: meldScore(sum, size, isFlush, gold) });
    };
    for (let low = 1; low <= HIGH_ACE; low++) {
      const high = low + size - 1;
      if (held[low]! >= size - standIns) add('set', low, false);
      const gaps = held.slice(low, high).filter((count) => count === 0).length;
      if (held[low] && held[high] && gaps <= standIns) add('run', (low + high) / 2, true);
    }
  }
  return summaries;
}
