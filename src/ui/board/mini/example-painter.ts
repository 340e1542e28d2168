import { parseSquares } from '../../../engine/board/notation.ts';
import { paintFigures, paintPlate } from '../../kit/canvas/paint.ts';
import { between, type Point } from '../../kit/canvas/point.ts';
import { number } from '../../locales/language.ts';
import { paintLine } from '../picture/ribbons.ts';
import type { BoardBrush } from '../picture/scenery.ts';
import type { CourseExample } from './examples.ts';

/** The blue of the hand's touch, edged in white so that it shows on cards and felt alike. */
const INK = '#1668ff';
const EDGE = '#fff';
const ARC_POINTS = 24;
/** How far a leap's arrow bows out, in squares. */
const BOW = 0.36;
/** Of the arrowhead's two strokes from its shaft, in radians. */
const BARB_ANGLE = 0.6;

/** Draws what an example is about, over the board. It says all that the hand does, without motion. */
export function paintExample(brush: BoardBrush, { move, leap, countsAs }: CourseExample): void {
  const { centreOf, unit } = brush.geometry;
  const centreOfName = (name: string): Point => centreOf(parseSquares(name)?.[0] ?? 0);
  const path = parseSquares(move);
  if (path) paintArrow(brush, path.map(centreOf));
  if (leap) paintArrow(brush, arcBetween(centreOfName(leap.from), centreOfName(leap.to), unit * BOW));
  if (countsAs) paintRank(brush, centreOfName(countsAs.square), countsAs.rank);
}

/** It bows down or to the right, away from the corners where the ranks are read. */
function arcBetween(from: Point, to: Point, bow: number): Point[] {
  const side = from.y === to.y ? Math.PI / 2 : 0;
  return Array.from({ length: ARC_POINTS + 1 }, (_, place) => {
    const share = place / ARC_POINTS;
    return stepFrom(between(from, to, share), side, bow * Math.sin(share * Math.PI));
  });
}

function paintArrow({ context, geometry: { unit } }: BoardBrush, shaft: readonly Point[]): void {
  const [nearTip, tip] = shaft.slice(-2) as [Point, Point];
  const backwards = Math.atan2(nearTip.y - tip.y, nearTip.x - tip.x);
  const barb = (angle: number): Point => stepFrom(tip, backwards + angle, unit * 0.22);
  const strokes = [shaft, [barb(-BARB_ANGLE), tip, barb(BARB_ANGLE)]];
  for (const points of strokes) paintLine(context, points, unit * 0.11, EDGE);
  for (const points of strokes) paintLine(context, points, unit * 0.06, INK);
}

const stepFrom = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

/** A tag such as "= 5" at the top of a card. */
function paintRank(brush: BoardBrush, { x, y }: Point, rank: number): void {
  const { unit, height } = brush.geometry;
  const centre = { x: x + unit * 0.18, y: y - height / 2 + unit * 0.26 };
  paintPlate(brush.context, centre, unit * 0.56, unit * 0.38, unit, EDGE);
  paintPlate(brush.context, centre, unit * 0.5, unit * 0.32, unit, INK);
  paintFigures(brush, `= ${number(rank)}`, centre, unit * 0.23, EDGE);
}
