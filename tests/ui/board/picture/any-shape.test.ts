import { expect, test, vi } from 'vitest';
import { parseSquares } from '../../../../src/engine/board/notation.ts';
import {
  BLEED,
  geometryFor,
  HEADINGS,
  placeOf,
  placeUnder,
  squaresOf,
} from '../../../../src/ui/board/picture/geometry.ts';
import { flightsAt } from '../../../../src/ui/board/picture/slides.ts';
import { afterDrag, isWellOutside } from '../../../../src/ui/board/play/tracing.ts';
import { act, open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

// With motion reduced, as it is in other tests, no tile is ever on its way.
vi.mock('../../../../src/ui/kit/styles/appearance.ts', () => ({ reducedMotion: { value: false } }));

const BOARDS = [
  ...['mon', 'tue', 'wed', 'sat', 'sun'].map((id) => freshBoard('mini', id)),
  freshBoard('rummy', 'large'),
];

test.each(BOARDS)('the squares of $id fill the canvas, and a touch finds each', (play) => {
  const { view } = open(play);
  const canvas = { x: 0, y: 0, width: 300, height: 420 } as DOMRect;
  const geometry = geometryFor(canvas, view);
  const farCorner = geometry.pointAt({ x: view.columns - 0.5, y: view.rows - 0.5 });
  expect([farCorner.x, farCorner.y].map(Math.round)).toEqual([300 - BLEED, 420 - BLEED]);
  for (const square of squaresOf(view)) {
    const { x, y } = placeUnder(canvas, view, geometry.centreOf(square));
    expect(Math.hypot(x - placeOf(square).x, y - placeOf(square).y)).toBeCloseTo(0);
  }
});

test.each(BOARDS)(
  'a tile that wraps on $id leaves from where it was, as it comes in at the other end',
  (play) => {
    for (const move of ['L1', 'R2', 'Ua', 'Db']) {
      const outcome = act(play, { kind: 'move', move });
      if (!outcome.ok || outcome.state.effect.kind !== 'slid') throw new Error(`${move} did not slide`);
      const { view, effect } = outcome.state;
      const flights = flightsAt(0, [{ ...effect, start: 0 }], squaresOf(view));
      const wrapping = effect.slides.at(-1)!;
      const heading = HEADINGS[effect.shift.direction];
      const { x, y } = placeOf(wrapping.to);
      expect(flights.get(wrapping.to)!.places).toEqual([
        { x: x - heading.x, y: y - heading.y },
        placeOf(wrapping.from),
      ]);
    }
  },
);

test('a drag on a small board reaches its corners, and is not blocked by squares that it does not have', () => {
  const { view } = open(freshBoard('mini', 'mon'));
  const dragged = afterDrag([0], { x: 0, y: 0 }, { x: 3.2, y: 0 }, view);
  expect(dragged).toEqual({ path: parseSquares('a1-b1-c1') });
  expect([2.9, 3.2].map((y) => isWellOutside({ x: 1, y }, view))).toEqual([false, true]);
});
