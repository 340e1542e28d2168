import { isStandIn, TILES } from '../../../engine/board/notation.ts';
import type { StandIn, Tile } from '../../../engine/board/types.ts';
import { suitOf } from '../../../engine/cards/notation.ts';
import type { Brush } from '../../kit/canvas/canvas.tsx';
import { paintFigures, paintPlate, paintShape } from '../../kit/canvas/paint.ts';
import type { Point } from '../../kit/canvas/point.ts';
import { printedRank, STAR_PATH, SUIT_PATHS } from '../../kit/cards/faces.ts';
import type { Geometry } from './geometry.ts';

/** `raised` is a card on the felt; `flat` is one that paves a maze; `locked` has no card, only its face. */
export type TileLook = 'raised' | 'flat' | 'locked';

export type DrawTile = (tile: Tile, look: TileLook, centre: Point, scale?: number) => void;

type Pen = Pick<Brush, 'context' | 'colour'>;

/** Each stand-in's plate and ink. Light on dark and dark on light keep the two golds apart in greyscale. */
const STAND_IN_COLOURS: Readonly<Record<StandIn, readonly [plate: string, ink: string, locked: string]>> = {
  '**': ['star', 'card', 'locked-star'],
  x2: ['gold', 'on-gold', 'gold'],
  x3: ['bronze', 'card', 'gold'],
};

const SHEET_COLUMNS = 8;

/**
 * Copying a painted tile is several times quicker than setting its text and paths again in every frame. The tiles
 * of one look share a sheet, because making a canvas costs more than painting a tile.
 */
export function createSprites(): (brush: Brush, geometry: Geometry) => DrawTile {
  const sheets = new Map<TileLook, HTMLCanvasElement>();
  let madeFor: readonly unknown[] = [];

  return ({ context, ratio, colour }, geometry) => {
    const [across, down] = [Math.round(geometry.width * ratio), Math.round(geometry.height * ratio)];
    const conditions = [across, down, colour];
    if (conditions.some((condition, place) => condition !== madeFor[place])) sheets.clear();
    madeFor = conditions;
    const cornerOf = (face: number): [number, number] => [
      (face % SHEET_COLUMNS) * across,
      Math.floor(face / SHEET_COLUMNS) * down,
    ];

    function sheetOf(look: TileLook): HTMLCanvasElement {
      const known = sheets.get(look);
      if (known) return known;
      const sheet = Object.assign(document.createElement('canvas'), {
        width: SHEET_COLUMNS * across,
        height: Math.ceil(TILES.length / SHEET_COLUMNS) * down,
      });
      sheet.addEventListener('contextrestored', () => sheets.clear());
      const pen = { context: sheet.getContext('2d') as CanvasRenderingContext2D, colour };
      for (const [face, tile] of TILES.entries()) {
        const [x, y] = cornerOf(face);
        pen.context.setTransform(ratio, 0, 0, ratio, x + across / 2, y + down / 2);
        paintTile(pen, geometry, tile, look);
      }
      sheets.set(look, sheet);
      return sheet;
    }

    return (tile, look, { x, y }, scale = 1) => {
      // On whole device pixels, or the copy would blur.
      const left = Math.round(x * ratio - (across * scale) / 2) / ratio;
      const top = Math.round(y * ratio - (down * scale) / 2) / ratio;
      context.drawImage(
        sheetOf(look),
        ...cornerOf(TILES.indexOf(tile)),
        across,
        down,
        left,
        top,
        (across * scale) / ratio,
        (down * scale) / ratio,
      );
    };
  };
}

function paintTile(pen: Pen, { width, height, unit }: Geometry, tile: Tile, look: TileLook): void {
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
  }

  // Walls and a meld's rim take some of the square.
  const margin = unit * (look === 'raised' ? 0.27 : 0.28);
  paintFace(
    pen,
    tile,
    middle.y,
    width - margin,
    height - margin,
    colour(look === 'locked' ? lockedInk : ink),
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
