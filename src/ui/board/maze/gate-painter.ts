import { rowOf } from '../../../engine/board/notation.ts';
import type { MazeView, Passage } from '../../../engine/board/types.ts';
import { easeOut, paintPlate } from '../../kit/canvas/paint.ts';
import { between } from '../../kit/canvas/point.ts';
import { boxRound, highlight } from '../picture/ribbons.ts';
import type { BoardBrush } from '../picture/scenery.ts';

/** In squares. Even the next gate is thin enough to cover no rank or suit. */
const THICKNESS = { next: 0.38, later: 0.21 };
/** Each one's radius in squares, and how strongly it tints the cards. */
const LIGHT_RINGS = [
  [1.55, 0.3],
  [1.1, 0.6],
] as const;
/** A shut gate, with its round ends, fits a box of this many squares each way. */
const SHUT_SIZE = 1.5;
const ORIGIN = { x: 0, y: 0 };

/**
 * The next gate stands out, the later ones keep to the walls' thickness, and those that are open are gone.
 * `opening` runs from 0 to 1 as the gate that was opened last gives way.
 */
export function paintGates(brush: BoardBrush, { gates, opened }: MazeView, opening: number): void {
  for (const [place, passage] of gates.entries()) {
    const [middle] = boxRound(brush.geometry, passage);
    if (place >= opened && !brush.repaints(middle, SHUT_SIZE)) continue;
    const paint = brush.colour(`gate-${place + 1}`);
    const thickness = place === opened ? THICKNESS.next : THICKNESS.later;
    across(brush, passage, (length) => {
      if (place >= opened) paintShut(brush, length, thickness, place + 1, paint);
      else if (place === opened - 1 && opening < 1) paintOpening(brush, length, opening, paint);
    });
  }
}

/** Rings of the next gate's colour, which is all the colour that the floor has. They spread as `share` grows. */
export function paintGateLight(
  { context, colour, geometry }: BoardBrush,
  { gates, opened }: MazeView,
  share: number,
): void {
  const passage = gates[opened];
  if (!passage) return;
  const [centre] = boxRound(geometry, passage);
  for (const [reach, strength] of LIGHT_RINGS) {
    const size = 2 * reach * geometry.unit * easeOut(share);
    highlight(context, strength, () =>
      paintPlate(context, centre, size, size, size, colour(`gate-${opened + 1}`)),
    );
  }
}

/** Paints with the origin in the middle of a passage, and the x axis along the gate that bars it. */
function across(
  { context, colour, geometry }: BoardBrush,
  [before, after]: Passage,
  paint: (length: number) => void,
): void {
  const { centreOf, width, height, unit } = geometry;
  const isUpright = rowOf(before) === rowOf(after);
  const { x, y } = between(centreOf(before), centreOf(after), 0.5);
  context.save();
  context.translate(x, y);
  if (isUpright) context.rotate(Math.PI / 2);
  Object.assign(context, { strokeStyle: colour('wall'), lineWidth: Math.max(1, unit * 0.05) });
  paint((isUpright ? height : width) + unit * 0.14);
  context.restore();
}

/** A bar whose pips give its number without colour. */
function paintShut(
  { context, colour, geometry: { unit } }: BoardBrush,
  length: number,
  thickness: number,
  pips: number,
  paint: string,
): void {
  paintPlate(context, ORIGIN, length + unit * thickness * 0.5, unit * thickness, unit, paint);
  Object.assign(context, { lineWidth: Math.max(1, unit * thickness * 0.24) }).stroke();
  const pip = unit * Math.min(0.12, thickness * 0.42);
  for (let place = 0; place < pips; place++) {
    paintPlate(context, { x: (place - (pips - 1) / 2) * pip * 1.4, y: 0 }, pip, pip, pip, colour('wall'));
  }
}

/** Two leaves slide into the walls, and rings spread from between them. */
function paintOpening(
  { context, geometry: { unit } }: BoardBrush,
  length: number,
  share: number,
  paint: string,
): void {
  const leaf = (length / 2) * (1 - easeOut(share));
  for (const side of [-1, 1]) {
    paintPlate(context, { x: (side * (length - leaf)) / 2, y: 0 }, leaf, unit * THICKNESS.next, unit, paint);
    context.stroke();
  }
  for (const reach of [1.4, 2.8]) {
    Object.assign(context, { strokeStyle: paint, lineWidth: unit * 0.34 * (1 - share) }).beginPath();
    context.arc(0, 0, unit * reach * easeOut(share), 0, 2 * Math.PI);
    context.stroke();
  }
}
