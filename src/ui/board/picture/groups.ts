import type { Square } from '../../../engine/board/types.ts';
import { paintPlate } from '../../kit/canvas/paint.ts';
import { boxRound, highlight } from './ribbons.ts';
import type { BoardBrush } from './scenery.ts';

/** Each group's colour, and the lines of its pattern on a 24-unit square. Twenty-five tiles make at most eight melds. */
const MARKS = [
  ['#ffb000', 'M0 24 24 0'],
  ['#2f9bff', 'M12 9v6M9 12h6'],
  ['#ff5fa8', 'M0 12h24'],
  ['#2fd06a', 'M0 0l24 24M0 24 24 0'],
  ['#b07aff', 'M12 0v24'],
  ['#ff6a3d', 'M0 16l12-8 12 8'],
  ['#20d3d3', 'M12 6a6 6 0 1 0 .1 0'],
  ['#c3d020', 'M0 0l24 24'],
] as const;

const REPEATS_ACROSS = 5;

/** Frames a group's cards in its colour, and tints them with its pattern, which tells it apart without colour. */
export function paintGroup(
  { context, geometry }: BoardBrush,
  squares: readonly Square[],
  place: number,
): void {
  const [ink, motif] = MARKS[place % MARKS.length] ?? MARKS[0];
  const { unit } = geometry;
  const repeat = unit / REPEATS_ACROSS;
  const pattern = new Path2D();
  for (let y = 0; y < geometry.height; y += repeat) {
    for (let x = 0; x < geometry.width; x += repeat) {
      pattern.addPath(new Path2D(motif), { a: repeat / 24, d: repeat / 24, e: x, f: y });
    }
  }

  for (const square of squares) {
    const [centre, width, height] = boxRound(geometry, [square], unit * 0.055);
    highlight(context, 0.18, () => paintPlate(context, centre, width, height, unit * 0.09, ink));
    Object.assign(context, { strokeStyle: ink, lineWidth: unit * 0.065 }).stroke();
    highlight(context, 0.45, () => {
      context.clip();
      context.translate(centre.x - geometry.width / 2, centre.y - geometry.height / 2);
      Object.assign(context, { lineWidth: unit * 0.025, lineCap: 'round' }).stroke(pattern);
    });
  }
}
