import { GRID, SQUARES } from '../board/notation.ts';
import { FULL_SHAPE } from '../board/shape.ts';
import { slidesOf } from '../board/shift.ts';
import type { Board, Square } from '../board/types.ts';
import { ARROWS } from './arrows.ts';

export const UNREACHABLE = 99;

/** How single tiles travel on a board. It depends only on which squares are locked. */
export class Travel {
  /** By arrow and then by square, where that shift takes a tile. */
  readonly destinations: readonly (readonly Square[])[];
  private readonly distances = new Uint8Array(GRID.length * GRID.length).fill(UNREACHABLE);

  constructor(board: Board) {
    const exits = GRID.map((): Square[] => []);
    this.destinations = ARROWS.map(({ shift }) => {
      const destination = [...GRID];
      for (const { from, to } of slidesOf(FULL_SHAPE, board, shift)) {
        destination[from] = to;
        exits[from]!.push(to);
      }
      return destination;
    });

    for (const origin of SQUARES) {
      const distances = this.distances.subarray(origin * GRID.length);
      distances[origin] = 0;
      const queue = [origin];
      for (const from of queue) {
        for (const to of exits[from]!) {
          if (distances[to] !== UNREACHABLE) continue;
          distances[to] = distances[from]! + 1;
          queue.push(to);
        }
      }
    }
  }

  /** The fewest shifts that carry one tile between two squares, whatever they do to the others. */
  distance(from: Square, to: Square): number {
    return this.distances[from * GRID.length + to]!;
  }
}
