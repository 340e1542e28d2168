import { TILES } from '../../../engine/board/notation.ts';
import type { Tile } from '../../../engine/board/types.ts';
import type { Pen } from '../../kit/canvas/canvas.tsx';
import type { Geometry } from './geometry.ts';
import { FELT, type Scenery } from './scenery.ts';
import { paintTile } from './tiles.ts';

/** A boulder on a 24-unit square, lit from above. */
interface Boulder {
  readonly outline: string;
  readonly top: string;
  readonly side: string;
  readonly cracks: string;
}

const BOULDERS: readonly Boulder[] = [
  {
    outline: 'M1.5 18 2.5 9 8 2.5l8-1 5.5 7 1.3 9.5-4.3 4.5H5.5z',
    top: 'M2.5 9 8 2.5l8-1-1.5 7.5L8 12z',
    side: 'M16 1.5l5.5 7 1.3 9.5-4.3 4.5H13l4-7.5-2.5-6z',
    cracks: 'M8 12l1.5 4-2 3.5M17 15l3 1',
  },
  {
    outline: 'M1.2 14 4 5l7-3.5L19.5 4l3.3 9-2.3 8-9 1.7L3.5 21z',
    top: 'M4 5l7-3.5L19.5 4 16 10.5 8 11z',
    side: 'M19.5 4l3.3 9-2.3 8-9 1.7 4-5 .5-7.2z',
    cracks: 'M8 11 5.5 15.5l1 3M11 5l1.5 3',
  },
  {
    outline: 'M1.2 20 2 12l3-2.5L7.5 3l6-1.5L19 5l3.8 10-1.3 7-15 .7z',
    top: 'M5 9.5 7.5 3l6-1.5L19 5l-6 4.5-2 4z',
    side: 'M19 5l3.8 10-1.3 7-6 .3 1-6.3L13 9.5z',
    cracks: 'M11 13.5l-1.5 4 2 2.5M9.5 17.5 6 17',
  },
];

// Greys well clear of both the dark felt and the white cards, so that they serve every theme, and greyscale.
const LIT = '#b4b1ab';
const FRONT = '#83817f';
const SHADED = '#5d5c60';
const CRACK = '#2b2a2e';

/** The card under a rock is never seen, and only picks the rock's shape. */
function paintRock({ context }: Pen, { width, height }: Geometry, tile: Tile): void {
  const face = TILES.indexOf(tile);
  const { outline, top, side, cracks } = BOULDERS[face % BOULDERS.length] as Boulder;
  const isMirrored = face % 2 === 1;
  context.scale(((isMirrored ? -1 : 1) * width) / 24, height / 24);
  context.translate(-12, -12);
  for (const [facet, fillStyle] of [
    [outline, FRONT],
    [top, LIT],
    [side, SHADED],
  ]) {
    Object.assign(context, { fillStyle }).fill(new Path2D(facet));
  }
  Object.assign(context, { strokeStyle: CRACK, lineWidth: 0.8, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D(outline + cracks));
}

/** The felt, with a boulder on each square that was locked from the start. */
export const ROCK_SCENERY: Scenery = {
  ...FELT,
  paintTile: (pen, geometry, tile, look) =>
    (look === 'rock' ? paintRock : paintTile)(pen, geometry, tile, look),
};
