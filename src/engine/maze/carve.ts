import { GATES } from '../board/keys.ts';
import { routeOf } from '../board/maze.ts';
import { EXIT, isCorner, START } from '../board/notation.ts';
import { FULL_SHAPE } from '../board/shape.ts';
import type { Maze, Passage, Square } from '../board/types.ts';
import type { Chance } from '../cards/chance.ts';

/** In squares. A shorter route bunches the gates, and a longer one leaves no room for wrong turnings. */
const SHORTEST_ROUTE = 50;
const LONGEST_ROUTE = 76;

export function carve(chance: Chance): Maze {
  for (;;) {
    const passages = digPassages(chance);
    const route = routeOf(passages);
    if (route.length >= SHORTEST_ROUTE && route.length <= LONGEST_ROUTE) {
      return { passages, gates: gatesAlong(route, chance) };
    }
  }
}

/** Digs on until boxed in and only then backs up, which makes long corridors and few, deep dead ends. */
function digPassages(chance: Chance): Passage[] {
  const passages: Passage[] = [[START, START + 1]];
  const dug = new Set<Square>();

  function digFrom(square: Square) {
    dug.add(square);
    for (;;) {
      const choices = FULL_SHAPE.neighbours[square]!.filter((next) => !isCorner(next) && !dug.has(next));
      if (choices.length === 0) return;
      const next = choices[chance(choices.length)]!;
      passages.push([square, next]);
      digFrom(next);
    }
  }

  digFrom(START + 1);
  return [...passages, [EXIT - 1, EXIT]];
}

/** The gates cut the route into seven equal stretches, give or take a step. */
function gatesAlong(route: readonly Square[], chance: Chance): Passage[] {
  return Array.from({ length: GATES }, (_, gate) => {
    const beyond = Math.floor(((gate + 1) * route.length) / (GATES + 1)) + chance(3) - 1;
    return [route[beyond - 1]!, route[beyond]!];
  });
}
