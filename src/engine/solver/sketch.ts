import type { Board, Move } from '../board/types.ts';
import { type Arrow, type Cells, cellsOf, GONE, slid } from './cells.ts';
import type { Finder, Found } from './finder.ts';

/** A position met in a search: much lighter than a `BoardState`, and it remembers the way to it. */
export interface Sketch {
  readonly cells: Cells;
  /** Best first. */
  readonly melds: readonly Found[];
  /** How many melds have been banked since the search began, and what they scored. */
  readonly banked: number;
  readonly score: number;
  /** The latest move, if it was a shift. */
  readonly arrow: Arrow | null;
  readonly trail: Trail | null;
}

/** The latest move, and those before it. */
export interface Trail {
  readonly move: Move;
  readonly before: Trail | null;
}

export function sketchOf(board: Board, finder: Finder): Sketch {
  const cells = cellsOf(board);
  return { cells, melds: finder.all(cells), banked: 0, score: 0, arrow: null, trail: null };
}

/** `null` if the line is stuck. */
export function withShift(sketch: Sketch, arrow: Arrow, finder: Finder): Sketch | null {
  const cells = slid(sketch.cells, arrow);
  if (!cells) return null;
  return {
    cells,
    melds: finder.after(cells, arrow, sketch.melds),
    banked: sketch.banked,
    score: sketch.score,
    arrow,
    trail: { move: arrow.shift, before: sketch.trail },
  };
}

export function withBank(sketch: Sketch, { path, score }: Found): Sketch {
  const cells = sketch.cells.slice();
  for (const square of path) cells[square] = GONE;
  return {
    cells,
    melds: sketch.melds.filter((meld) => meld.path.every((square) => cells[square] !== GONE)),
    banked: sketch.banked + 1,
    score: sketch.score + score,
    arrow: null,
    trail: { move: { kind: 'bank', path }, before: sketch.trail },
  };
}

export function movesOf(trail: Trail | null): Move[] {
  const moves: Move[] = [];
  for (let link = trail; link; link = link.before) moves.push(link.move);
  return moves.reverse();
}
