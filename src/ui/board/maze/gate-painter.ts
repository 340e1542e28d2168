import { rowOf } from '../../../engine/board/notation.ts';
import type { Passage } from '../../../engine/board/types.ts';
import type { Brush } from '../../kit/canvas/canvas.tsx';
import { easeOut, paintPlate } from '../../kit/canvas/paint.ts';
import { between } from '../../kit/canvas/point.ts';
import type { Geometry } from '../picture/geometry.ts';

/**
 * A bar across a passage, hardly thicker than a wall, so that it covers no rank or suit. Its pips give its
 * number without colour. `opening` runs from 0, shut, to 1, when only its two posts are left.
 */
export function paintGate(
  { context, colour }: Brush,
  { centreOf, width, height, unit }: Geometry,
  [before, after]: Passage,
  gate: number,
  opening: number,
): void {
  const isUpright = rowOf(before) === rowOf(after);
  const length = (isUpright ? height : width) + unit * 0.12;
  const thickness = unit * 0.25;
  const paint = colour(`gate-${gate}`);
  const { x, y } = between(centreOf(before), centreOf(after), 0.5);
  context.save();
  context.translate(x, y);
  if (isUpright) context.rotate(Math.PI / 2);
  Object.assign(context, { strokeStyle: colour('wall'), lineWidth: Math.max(1, unit * 0.045) });

  function paintBar(middle: number, size: number): void {
    paintPlate(context, { x: middle, y: 0 }, size, thickness, thickness / 2, paint);
    context.stroke();
  }

  if (opening === 0) {
    paintBar(0, length);
    const pip = unit * 0.1;
    for (let place = 0; place < gate; place++) {
      paintPlate(context, { x: (place - (gate - 1) / 2) * pip * 1.55, y: 0 }, pip, pip, pip, colour('wall'));
    }
  } else {
    const leaf = thickness + (length / 2 - thickness) * (1 - easeOut(opening));
    for (const side of [-1, 1]) paintBar((side * (length - leaf)) / 2, leaf);
  }
  if (opening > 0 && opening < 1) {
    for (const reach of [1.2, 2.4]) {
      Object.assign(context, { strokeStyle: paint, lineWidth: unit * 0.3 * (1 - opening) }).beginPath();
      context.arc(0, 0, unit * reach * easeOut(opening), 0, 2 * Math.PI);
      context.stroke();
    }
  }
  context.restore();
}
