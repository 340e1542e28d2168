import type { Meld, Square } from '../../../engine/board/types.ts';
import type { Brush } from '../../kit/canvas/canvas.tsx';
import type { Point } from '../../kit/canvas/point.ts';
import type { Geometry } from './geometry.ts';
import { paintRibbon } from './ribbons.ts';
import { type PaintTile, paintTile, type TileLook } from './tiles.ts';

/** One frame's means, for a board. */
export interface BoardBrush extends Brush {
  readonly geometry: Geometry;
  /** Those that hold a tile. */
  readonly squares: readonly Square[];
  /** Whether this frame repaints any of a box round a point, `size` squares each way. If not, it can be skipped. */
  repaints(centre: Point, size: number): boolean;
  /** Paints whichever tile belongs to a square: by default as a loose one, in its place. A rock is always a rock. */
  put(square: Square, look?: TileLook, centre?: Point, scale?: number): void;
}

/** All that one game paints otherwise than another. */
export interface Scenery {
  readonly looseTiles: TileLook;
  readonly paintTile: PaintTile;
  paintUnder?(brush: BoardBrush): void;
  /** `place` counts the banked melds from 0. */
  paintMeld(brush: BoardBrush, meld: Meld, place: number): void;
  /** Marks one of the groups that a hint points at. `place` counts them from 0. */
  paintGroup?(brush: BoardBrush, squares: readonly Square[], place: number): void;
  /** Answers whether anything is still moving. */
  paintOver?(brush: BoardBrush): boolean;
  /** What a meld earns, as it is banked. `share` runs from 0 to 1. */
  paintReward?(brush: BoardBrush, meld: Meld, share: number): void;
  /** Added to a square's spoken name. */
  describe?(square: Square): string;
}

/** Cards on bare felt, where a meld locks into a dark band. */
export const FELT: Scenery = {
  looseTiles: 'raised',
  paintTile,
  paintMeld({ context, colour, geometry, put }, { path }) {
    paintRibbon(context, geometry, path, geometry.unit * 0.05, colour('locked-rim'));
    paintRibbon(context, geometry, path, geometry.unit * 0.09, colour('locked'));
    for (const square of path) put(square, 'locked');
  },
};
