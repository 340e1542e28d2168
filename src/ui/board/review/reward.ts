import type { Meld } from '../../../engine/board/types.ts';
import { easeOut, paintFigures, paintPlate } from '../../kit/canvas/paint.ts';
import { number } from '../../locales/language.ts';
import type { BoardBrush } from '../picture/scenery.ts';

/** A meld's score floats up from it. A replay has no time to count it tile by tile. */
export function paintReward(brush: BoardBrush, { path, score }: Meld, share: number): void {
  const { context, colour, geometry } = brush;
  const { unit } = geometry;
  const text = `+${number(score)}`;
  const width = unit * (0.5 + text.length * 0.4);
  const { x, y } = geometry.centreOf(path[Math.floor(path.length / 2)] ?? 0);
  const centre = {
    x: Math.min(Math.max(x, width / 2), brush.width - width / 2),
    y: Math.max(y - unit * 1.3 * easeOut(share), unit / 2),
  };
  context.save();
  context.globalAlpha = Math.min(1, (1 - share) * 4);
  paintPlate(context, centre, width, unit, unit / 2, colour('on-gold'));
  paintFigures(brush, text, centre, unit * 0.66, colour('gold'));
  context.restore();
}
