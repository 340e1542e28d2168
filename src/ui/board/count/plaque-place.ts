import { COLUMNS, GRID, ROWS } from '../../../engine/board/notation.ts';
import type { Square } from '../../../engine/board/types.ts';
import { type Place, placeOf } from '../picture/geometry.ts';

/** The room that the count's figures need, in squares. */
export const PLAQUE_SIZE = { columns: 6, rows: 3 };

/** More than any distance on the board, so that covering one tile of the meld is worse than being far from it. */
const COVERING_COST = 1000;
/** For the square above a tile, where its points float up. */
const CROWDING_COST = 3;

/** The plaque's first square: where it hides the least of a meld, and is then nearest to its middle. */
export function plaquePlaceBeside(path: readonly Square[]): Place {
  const tiles = path.map(placeOf);

  function costOf(corner: Place): number {
    const middle = { x: corner.x + (PLAQUE_SIZE.columns - 1) / 2, y: corner.y + (PLAQUE_SIZE.rows - 1) / 2 };
    const covers = (x: number, y: number): boolean =>
      Math.abs(x - middle.x) < PLAQUE_SIZE.columns / 2 && Math.abs(y - middle.y) < PLAQUE_SIZE.rows / 2;
    let cost = 0;
    for (const { x, y } of tiles) {
      if (covers(x, y)) cost += COVERING_COST;
      if (covers(x, y - 1)) cost += CROWDING_COST;
      cost += Math.hypot(x - middle.x, y - middle.y) / tiles.length;
    }
    return cost;
  }

  // Of two that are as good the upper is taken, since the player's hand hides what is below.
  return GRID.map(placeOf)
    .filter(({ x, y }) => x + PLAQUE_SIZE.columns <= COLUMNS && y + PLAQUE_SIZE.rows <= ROWS)
    .reduce((best, corner) => (costOf(corner) < costOf(best) ? corner : best));
}
