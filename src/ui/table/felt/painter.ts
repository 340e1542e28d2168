import type { Cards, TableCard } from '../../../engine/table/types.ts';
import type { Brush } from '../../kit/canvas/canvas.tsx';
import { paintPlate } from '../../kit/canvas/paint.ts';
import { CORNER, paintBack, paintFace } from '../../kit/cards/card-art.ts';
import { ASPECT, type Box, centreOf } from './geometry.ts';
import { createMotion, type Moving, type Sprite } from './motion.ts';

/** The room left round a card's picture for its shadow, as a share of its width. */
const BLEED = 0.12;
const MOST_PICTURES = 90;
const ORIGIN = { x: 0, y: 0 };
const TINTS = { selected: '#0000', carried: '#0000', shaded: '#0002', dim: '#0006' };

/** What lies on the felt in one frame. */
export interface FeltContents {
  readonly sprites: readonly Sprite[];
  readonly jokers: Cards;
  /** The gap that a carried card would drop into. */
  readonly gap?: Box | undefined;
  /** Whether the first frame deals the cards, or finds them in place. */
  readonly isFreshDeal: boolean;
}

/** Paints frames of one table, and answers whether a card is still moving. */
export function createPainter(): (brush: Brush, contents: FeltContents) => boolean {
  const advance = createMotion();
  const pictures = new Map<string, HTMLCanvasElement>();
  let colours: Brush['colour'] | undefined;
  let size: string | undefined;

  /** Cards and their shadows are painted once at each size; a frame only copies them. */
  function pictureOf({ colour, ratio }: Brush, card: TableCard | null, isJoker: boolean, width: number) {
    if (colours !== colour || pictures.size > MOST_PICTURES) pictures.clear();
    colours = colour;
    // A picture with no pixels cannot be drawn, and a squeezed table may leave a card none.
    const pixels = Math.max(1, Math.round(width * ratio));
    const key = `${card} ${isJoker} ${pixels}`;
    const picture = pictures.get(key) ?? paintPicture(colour, card, isJoker, pixels);
    pictures.set(key, picture);
    return picture;
  }

  return (brush, { sprites, jokers, gap, isFreshDeal }) => {
    const { context, colour, width, height, now } = brush;
    const isStill = size === undefined ? !isFreshDeal : size !== `${width} ${height}`;
    size = `${width} ${height}`;
    const { cards, isMoving } = advance(sprites, now, isStill);
    const restingWidth = new Map(sprites.map(({ key, pose }) => [key, pose.width]));
    const paint = (moving: Moving): void => {
      const card = moving.flip > 0 ? moving.card : null;
      const isJoker = card !== null && jokers.includes(card);
      paintCard(brush, moving, pictureOf(brush, card, isJoker, restingWidth.get(moving.key) ?? 0));
    };
    const isAloft = ({ isFlying, look }: Moving): boolean => isFlying || look === 'carried';
    cards.filter((card) => !isAloft(card)).forEach(paint);
    if (gap) paintPlate(context, centreOf(gap), 6, gap.height + 14, 3, colour('gold'));
    cards.filter(isAloft).forEach(paint);
    return isMoving;
  };
}

function paintPicture(
  colour: Brush['colour'],
  card: TableCard | null,
  isJoker: boolean,
  pixels: number,
): HTMLCanvasElement {
  const picture = Object.assign(document.createElement('canvas'), {
    width: Math.round(pixels * (1 + 2 * BLEED)),
    height: Math.round(pixels * (ASPECT + 2 * BLEED)),
  });
  const context = picture.getContext('2d') as CanvasRenderingContext2D;
  context.scale(pixels / 100, pixels / 100);
  context.translate(BLEED * 100, BLEED * 100);
  context.save();
  Object.assign(context, { shadowColor: '#0007', shadowBlur: pixels * 0.07, shadowOffsetY: pixels * 0.015 });
  paintPlate(context, { x: 50, y: 70 }, 98, 138, CORNER, '#000');
  context.restore();
  if (card) paintFace({ context, colour }, card, isJoker);
  else paintBack({ context, colour });
  return picture;
}

function paintCard(
  { context, colour }: Brush,
  { pose, flip, look }: Moving,
  picture: HTMLCanvasElement,
): void {
  const { x, y, width, turn } = pose;
  if (width <= 0) return;
  const across = width * (1 + 2 * BLEED);
  const down = width * (ASPECT + 2 * BLEED);
  context.save();
  context.translate(x, y);
  context.rotate(turn);
  context.scale(Math.abs(flip), 1);
  context.drawImage(picture, -across / 2, -down / 2, across, down);
  if (look) paintPlate(context, ORIGIN, width, width * ASPECT, (width * CORNER) / 100, TINTS[look]);
  if (look === 'selected' || look === 'carried') {
    context.strokeStyle = colour('gold');
    context.lineWidth = Math.min(4, width * 0.075);
    context.stroke();
  }
  context.restore();
}
