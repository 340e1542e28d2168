import { rankNumber, rankOf, suitOf } from '../../../engine/cards/notation.ts';
import type { Card } from '../../../engine/cards/types.ts';
import type { Pen } from '../canvas/canvas.tsx';
import { paintFigures, paintPlate, paintShape } from '../canvas/paint.ts';
import type { Point } from '../canvas/point.ts';
import { outlineRays } from '../canvas/rays.ts';
import { CORNER, MIDDLE } from './card-art.ts';
import { printedRank, STAR_PATH, SUIT_PATHS } from './faces.ts';
import { ON_ROBE, paintFigure } from './figures.ts';

// The faces of cards that are seen whole, on a card of 100 by 140 units.

const INDEX = { x: 16.5, y: 19 };
const RANK_SIZE = 34;
const RANK_ROOM = 26;
const UNDER_INDEX = { x: 16, y: 43 };
const PIP_SIZE = 17.5;
/** By their count, the sizes of the pips that have a column to themselves. */
const LARGER_PIPS: Readonly<Record<number, number>> = { 1: 50, 2: 30, 3: 28 };

const pairs = (...heights: number[]): Point[] =>
  heights.flatMap((y) => [
    { x: 40, y },
    { x: 60, y },
  ]);
const singles = (...heights: number[]): Point[] => heights.map((y) => ({ x: MIDDLE.x, y }));

/** By rank, from the ace to the ten. */
const PIPS: Readonly<Record<number, readonly Point[]>> = {
  1: singles(70),
  2: singles(36, 104),
  3: singles(32, 70, 108),
  4: pairs(36, 104),
  5: [...pairs(36, 104), ...singles(70)],
  6: pairs(32, 70, 108),
  7: [...pairs(32, 70, 108), ...singles(51)],
  8: [...pairs(32, 70, 108), ...singles(51, 89)],
  9: [...pairs(30, 53, 87, 110), ...singles(70)],
  10: [...pairs(26, 59, 81, 114), ...singles(42.5, 97.5)],
};

function upsideDown(context: CanvasRenderingContext2D, about: Point, paint: () => void): void {
  context.save();
  context.transform(-1, 0, 0, -1, 2 * about.x, 2 * about.y);
  paint();
  context.restore();
}

/** The indices, with the pips or the court figure between them. */
export function paintFullFace(pen: Pen, card: Card, ink: string): void {
  const { context, colour } = pen;
  const suit = SUIT_PATHS[suitOf(card)];
  const paintIndex = (): void => {
    paintFigures(pen, printedRank(card), INDEX, RANK_SIZE, ink, RANK_ROOM);
    paintShape(context, suit, UNDER_INDEX, 14, ink);
  };

  paintIndex();
  if (paintFigure(pen, rankOf(card), ink)) {
    // The robe takes the corner of the second index, and wears the suit instead.
    paintShape(context, suit, ON_ROBE, 12, colour('card'));
  } else {
    upsideDown(context, MIDDLE, paintIndex);
    paintPips(context, suit, PIPS[rankNumber(card)] ?? [], ink);
  }
}

function paintPips(
  context: CanvasRenderingContext2D,
  suit: string,
  pips: readonly Point[],
  ink: string,
): void {
  const size = LARGER_PIPS[pips.length] ?? PIP_SIZE;
  for (const pip of pips) {
    const paintPip = (): void => paintShape(context, suit, pip, size, ink);
    if (pip.y > MIDDLE.y) upsideDown(context, pip, paintPip);
    else paintPip();
  }
}

const RAYS = 20;
const RAY_LENGTH = 85;
const STAR_POINTS = 5;
const TURN = 2 * Math.PI;

/** The ground of a ★: rays on purple, within a gold rule. */
export function paintStarburst({ context, colour }: Pen): void {
  context.save();
  paintPlate(context, MIDDLE, 90, 130, CORNER - 3, colour('star'));
  context.clip();
  const glow = context.createRadialGradient(MIDDLE.x, MIDDLE.y, 0, MIDDLE.x, MIDDLE.y, RAY_LENGTH);
  glow.addColorStop(0, '#ffffff70');
  glow.addColorStop(1, '#ffffff00');
  outlineRays(context, MIDDLE, RAYS, RAY_LENGTH);
  Object.assign(context, { fillStyle: glow }).fill();
  context.restore();
  paintPlate(context, MIDDLE, 83, 123, 3, '#0000');
  Object.assign(context, { strokeStyle: colour('gold'), lineWidth: 1.2 }).stroke();
}

/** A faceted gold star, with a small one for each index. */
export function paintStarFace({ context, colour }: Pen, ink: string): void {
  const paintIndex = (): void => paintShape(context, STAR_PATH, { x: 21, y: 22 }, 17, ink);
  paintIndex();
  upsideDown(context, MIDDLE, paintIndex);

  context.save();
  context.translate(MIDDLE.x, MIDDLE.y + 2);
  for (let point = 0; point < STAR_POINTS; point++) {
    Object.assign(context, { fillStyle: '#ffe9a8' }).fill(new Path2D('M.3 0V-37L-10-13.8z'));
    Object.assign(context, { fillStyle: colour('gold') }).fill(new Path2D('M0 0V-37L10-13.8z'));
    context.rotate(TURN / STAR_POINTS);
  }
  context.restore();
}
