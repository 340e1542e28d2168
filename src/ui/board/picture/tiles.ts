import { isStandIn } from '../../../engine/board/notation.ts';
import type { StandIn, Tile } from '../../../engine/board/types.ts';
import { suitOf } from '../../../engine/cards/notation.ts';
import type { Pen } from '../../kit/canvas/canvas.tsx';
import { paintFigures, paintPlate, paintShape } from '../../kit/canvas/paint.ts';
import { printedRank, STAR_PATH, SUIT_PATHS } from '../../kit/cards/faces.ts';
import type { Geometry } from './geometry.ts';

/**
 * `raised` is a card on the felt; `flat` is one that paves a maze; `locked` has no card, only its face; and a `rock`
 * was locked from the start.
 */
export type TileLook = 'raised' | 'flat' | 'locked' | 'rock';

/** Paints a tile of one square's size, centred on the origin. */
export type PaintTile = (pen: Pen, geometry: Geometry, tile: Tile, look: TileLook) => void;

/** Each stand-in's plate and ink. Light on dark and dark on light keep the two golds apart in greyscale. */
const STAND_IN_COLOURS: Readonly<Record<StandIn, readonly [plate: string, ink: string, locked: string]>> = {
  '**': ['star', 'card', 'locked-star'],
  x2: ['gold', 'on-gold', 'on-gold'],
  x3: ['bronze', 'card', 'card'],
};

/** A tile for small squares, with room only for its rank and its suit. */
export function paintTile(pen: Pen, { width, height, unit }: Geometry, tile: Tile, look: TileLook): void {
  const { context, colour } = pen;
  const [plate, ink, lockedInk] = isStandIn(tile)
    ? STAND_IN_COLOURS[tile]
    : ['card', `suit-${suitOf(tile)}`, `locked-${suitOf(tile)}`];
  const gap = unit * (look === 'flat' ? 0.03 : 0.09);
  const depth = look === 'raised' ? unit * 0.06 : 0;
  const middle = { x: 0, y: -depth / 2 };

  if (look === 'raised') {
    paintPlate(context, { x: 0, y: 0 }, width - gap, height - gap, unit * 0.17, colour(plate));
    paintPlate(context, { x: 0, y: 0 }, width - gap, height - gap, unit * 0.17, '#2b1d0052');
    const sheen = context.createLinearGradient(0, -height / 2, 0, height / 4);
    sheen.addColorStop(0, '#ffffff45');
    sheen.addColorStop(1, '#ffffff00');
    for (const fill of [colour(plate), sheen]) {
      paintPlate(context, middle, width - gap, height - gap - depth, unit * 0.17, fill);
    }
  } else if (look === 'flat') {
    paintPlate(context, middle, width - gap, height - gap, 0, colour('card'));
    // A dark plate that filled its square would pass for a wall.
    if (isStandIn(tile))
      paintPlate(context, middle, width - unit * 0.3, height - unit * 0.3, unit * 0.2, colour(plate));
  } else if (tile[0] === 'x') {
    // Banked gold stays gold: a coin set into the band, which no loose tile can be taken for.
    paintPlate(context, middle, unit * 0.8, unit * 0.8, unit, colour(plate));
  }

  // Walls and a meld's rim take some of the square.
  const margin = unit * (look === 'raised' ? 0.27 : 0.28);
  paintFace(
    pen,
    tile,
    middle.y,
    width - margin,
    height - margin,
    colour(look === 'raised' || look === 'flat' ? ink : lockedInk),
  );
}

function paintFace(pen: Pen, tile: Tile, y: number, width: number, height: number, ink: string): void {
  const side = Math.min(width, height);
  if (tile === '**') paintShape(pen.context, STAR_PATH, { x: 0, y }, side * 0.8, ink);
  else if (isStandIn(tile)) paintFigures(pen, `×${tile[1]}`, { x: 0, y }, side * 0.68, ink, width * 0.9);
  else if (width > height * 1.15) {
    // A phone on its side has wide squares, where the suit fits better beside the rank.
    const size = Math.min(height * 0.95, width * 0.62);
    paintFigures(pen, printedRank(tile), { x: -width * 0.23, y }, size, ink, width * 0.52);
    paintShape(pen.context, SUIT_PATHS[suitOf(tile)], { x: width * 0.27, y }, size * 0.7, ink);
  } else {
    const size = Math.min(height * 0.62, width * 0.8);
    paintFigures(pen, printedRank(tile), { x: 0, y: y - size * 0.39 }, size, ink, width * 0.82);
    paintShape(pen.context, SUIT_PATHS[suitOf(tile)], { x: 0, y: y + size * 0.43 }, size * 0.68, ink);
  }
}
