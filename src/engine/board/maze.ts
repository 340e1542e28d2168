import { EXIT, GRID, START } from './notation.ts';
import type { Links } from './shape.ts';
import type { Maze, Passage, Square } from './types.ts';

export const joins = ([one, other]: Passage, from: Square, to: Square): boolean =>
  (one === from && other === to) || (one === to && other === from);

export function linksOf(passages: readonly Passage[]): Links {
  const links = GRID.map((): Square[] => []);
  for (const [one, other] of passages) {
    links[one]!.push(other);
    links[other]!.push(one);
  }
  return links;
}

/** Where one step leads once so many gates are open: across no wall and no closed gate. */
export function corridorsOf({ passages, gates }: Maze, opened: number): Links {
  const links = [...linksOf(passages)];
  for (const [near, far] of gates.slice(opened)) {
    links[near] = links[near]!.filter((square) => square !== far);
    links[far] = links[far]!.filter((square) => square !== near);
  }
  return links;
}

/** The one way through a tree of passages from the start to the exit. */
export function routeOf(passages: readonly Passage[]): Square[] {
  const links = linksOf(passages);
  const onwardFrom = (square: Square, previous?: Square): Square[] => {
    if (square === EXIT) return [EXIT];
    const rest = links[square]!.flatMap((next) => (next === previous ? [] : onwardFrom(next, square)));
    return rest.length > 0 ? [square, ...rest] : [];
  };
  return onwardFrom(START);
}
