import { EXIT, START } from '../../../engine/board/notation.ts';
import type { Passage } from '../../../engine/board/types.ts';
import { paintPlate, paintShape } from '../../kit/canvas/paint.ts';
import { between } from '../../kit/canvas/point.ts';
import { PAWN } from '../../kit/icons/board.ts';
import { placeOf } from '../picture/geometry.ts';
import type { BoardBrush } from '../picture/scenery.ts';
import type { Whereabouts } from './walker.ts';

/** The trail is a dot in each doorway that was passed, since a line would run over every rank. */
export function paintTrail(
  { context, colour, geometry, repaints }: BoardBrush,
  { trail }: Whereabouts,
): void {
  const size = geometry.unit * 0.17;
  for (const [step, from] of trail.entries()) {
    const to = trail[step + 1] ?? from;
    const isWholeStep = Math.abs(to.x - from.x) + Math.abs(to.y - from.y) === 1;
    const doorway = geometry.pointAt(between(from, to, 0.5));
    if (isWholeStep && repaints(doorway, 1)) paintPlate(context, doorway, size, size, size, colour('trail'));
  }
}

/** It keeps to a lower corner of its square, clear of the rank, the suit and the gate that it is heading for. */
export function paintWalker(
  { context, colour, geometry: { pointAt, unit, width, height } }: BoardBrush,
  { trail, stride, isMoving }: Whereabouts,
  gate: Passage | undefined,
): void {
  const place = trail.at(-1) ?? placeOf(START);
  const hasLeft = !isMoving && place.x === placeOf(EXIT).x && place.y === placeOf(EXIT).y;
  if (hasLeft) return;
  const isGateOnLeft = gate !== undefined && gate[1] === gate[0] - 1;
  const isGateBelow = gate !== undefined && gate[1] > gate[0] + 1;
  const { x, y } = pointAt(place);
  const size = unit * 0.78;
  const hop = Math.sin(stride * Math.PI) * unit * 0.16;
  const centre = {
    x: x + (isGateOnLeft ? 1 : -1) * (width / 2 - size * 0.04),
    y: y + height / 2 - size * (isGateBelow ? 0.72 : 0.48) - hop,
  };
  paintShape(context, PAWN, centre, size, colour('card'), 4);
  paintShape(context, PAWN, centre, size, colour('walker'));
}
