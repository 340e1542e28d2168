import { GRID, START } from '../../../engine/board/notation.ts';
import type { Maze, MazeView, Passage, Square } from '../../../engine/board/types.ts';

/** The maze as a tree that hangs from the start. */
export interface Corridors {
  joins(one: Square, other: Square): boolean;
  /** The one way between two squares, both included, whatever the gates. */
  between(from: Square, to: Square): Square[];
}

export function corridorsOf({ passages }: Maze): Corridors {
  const neighbours = GRID.map((square) =>
    passages.filter((passage) => passage.includes(square)).map(([one, other]) => one + other - square),
  );
  const waysFromStart = new Map<Square, Square[]>([[START, [START]]]);
  // A map visits what is added to it while it is being walked.
  for (const [square, way] of waysFromStart) {
    for (const next of neighbours[square] ?? [])
      if (!waysFromStart.has(next)) waysFromStart.set(next, [...way, next]);
  }
  return {
    joins: (one, other) => neighbours[one]?.includes(other) ?? false,
    between(from, to) {
      const [back = [], onward = []] = [waysFromStart.get(from), waysFromStart.get(to)];
      const shared = back.filter((square) => onward.includes(square)).length;
      return [...back.slice(shared).reverse(), ...onward.slice(shared - 1)];
    },
  };
}

/** Which closed gate, from 0, stands across a passage, or −1. */
export const closedGateAcross = (
  { gates, opened }: Pick<MazeView, 'gates' | 'opened'>,
  [one, other]: Passage,
): number => gates.findIndex((gate, place) => place >= opened && gate.includes(one) && gate.includes(other));
