import { isCard, rankOf, suitOf } from '../../../engine/cards/notation.ts';
import type { TableCard } from '../../../engine/table/types.ts';
import type { Pen } from '../canvas/canvas.tsx';
import { paintFigures, paintPlate, paintShape } from '../canvas/paint.ts';
import { printedRank, STAR_PATH, SUIT_PATHS } from './faces.ts';
import { ON_ROBE, paintFigure } from './figures.ts';

// Everything here is in hundredths of a card's width.
export const CORNER = 9;

export const MIDDLE = { x: 50, y: 70 };
const INDEX_X = 21;

export function paintBlank({ context, colour }: Pen, fill: string): void {
  paintPlate(context, MIDDLE, 99, 139, CORNER, fill);
  Object.assign(context, { strokeStyle: colour('card-edge'), lineWidth: 1 }).stroke();
}

export function paintBack(pen: Pen): void {
  const { context, colour } = pen;
  paintBlank(pen, colour('card'));
  paintPlate(context, MIDDLE, 89, 129, CORNER - 3, '#8c1c33');
  context.save();
  context.clip();
  for (let row = 0; row < 15; row++) {
    for (let x = row % 2 ? 2 : 10; x < 100; x += 16) {
      paintShape(context, SUIT_PATHS.D, { x, y: row * 10 }, 12, row % 2 ? '#a82c45' : '#72142a');
    }
  }
  context.restore();
  paintPlate(context, MIDDLE, 79, 119, 3, '#0000');
  Object.assign(context, { strokeStyle: colour('gold'), lineWidth: 1.4 }).stroke();
  paintShape(context, SUIT_PATHS.D, MIDDLE, 66, '#5c0f21');
  paintShape(context, SUIT_PATHS.D, MIDDLE, 66, colour('gold'), 0.6);
  paintShape(context, SUIT_PATHS.S, { x: 50, y: 69 }, 25, colour('gold'));
}

/** Rank, suit and the joker's badge all run down the left side, which is all that shows in a fan. */
export function paintFace(pen: Pen, card: TableCard, isJoker: boolean): void {
  const { context, colour } = pen;
  const ink = colour(isCard(card) ? `suit-${suitOf(card)}` : 'star');
  paintBlank(pen, colour('card'));
  if (isJoker) paintPlate(context, MIDDLE, 98, 138, CORNER, '#f2b93b40');

  const hasFigure = paintFigure(pen, isCard(card) ? rankOf(card) : card, ink);

  if (isCard(card)) {
    const suit = SUIT_PATHS[suitOf(card)];
    paintFigures(pen, printedRank(card), { x: INDEX_X, y: 22 }, 37, ink, 33);
    paintShape(context, suit, { x: INDEX_X, y: 55 }, 27, ink);
    if (hasFigure) paintShape(context, suit, ON_ROBE, 12, colour('card'));
    else paintShape(context, suit, { x: 67, y: 104 }, 52, ink);
  } else {
    paintShape(context, STAR_PATH, { x: INDEX_X, y: 22 }, 32, ink);
  }

  if (isJoker) {
    paintPlate(context, { x: INDEX_X - 1, y: 119 }, 29, 29, 15, colour('star'));
    paintShape(context, STAR_PATH, { x: INDEX_X - 1, y: 118.5 }, 21, '#fff');
  }
}
