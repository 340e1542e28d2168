import './card-scenery.css';
import type { Tile } from '../../../engine/board/types.ts';
import { isCard, suitOf } from '../../../engine/cards/notation.ts';
import type { Pen } from '../../kit/canvas/canvas.tsx';
import { paintPlate } from '../../kit/canvas/paint.ts';
import { CORNER, MIDDLE, paintBlank } from '../../kit/cards/card-art.ts';
import { paintFullFace, paintStarburst, paintStarFace } from '../../kit/cards/full-face.ts';
import type { Geometry } from './geometry.ts';
import { paintGroup } from './groups.ts';
import { paintRibbon } from './ribbons.ts';
import type { Scenery } from './scenery.ts';
import type { TileLook } from './tiles.ts';

/** A square in a card's own units, of which the card takes 100 by 140. `card-scenery.css` keeps to this shape. */
const SQUARE = { width: 110, height: 150 };

/** Only cards and ★ have faces here, since a small board has no gold. */
function paintCard(pen: Pen, { width, height }: Geometry, tile: Tile, look: TileLook): void {
  const { context, colour } = pen;
  const scale = Math.min(width / SQUARE.width, height / SQUARE.height);
  context.scale(scale, scale);
  context.translate(-MIDDLE.x, -MIDDLE.y);

  const isLoose = look === 'raised';
  if (isLoose) {
    paintPlate(context, { x: MIDDLE.x, y: MIDDLE.y + 2.5 }, 101, 141, CORNER + 1, '#0006');
    paintBlank(pen, colour('card'));
    if (!isCard(tile)) paintStarburst(pen);
  } else {
    paintPlate(context, MIDDLE, 99, 139, CORNER, '#ffffff14');
  }
  if (isCard(tile)) paintFullFace(pen, tile, colour(`${isLoose ? 'suit' : 'locked'}-${suitOf(tile)}`));
  else paintStarFace(pen, colour(isLoose ? 'card' : 'locked-star'));
}

/** Real cards, for a board whose squares are large. A meld locks into a band, with its cards sunk into it. */
export const CARD_SCENERY: Scenery = {
  looseTiles: 'raised',
  paintTile: paintCard,
  paintMeld({ context, colour, geometry, put }, { path }) {
    paintRibbon(context, geometry, path, geometry.unit * 0.035, colour('locked-rim'));
    paintRibbon(context, geometry, path, geometry.unit * 0.06, colour('locked'));
    for (const square of path) put(square, 'locked', undefined, 0.86);
  },
  paintGroup,
};
