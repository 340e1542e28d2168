import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSquares, squareName } from '../../../../src/engine/board/notation.ts';
import { placeOf } from '../../../../src/ui/board/picture/geometry.ts';
import { afterDrag, afterTap, isWellOutside, type Trace } from '../../../../src/ui/board/play/tracing.ts';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

const { view } = open(freshBoard('rummy', '2026-03-14'));
const OPEN = view.steps;
const squares = (text: string) => parseSquares(text)!;
const named = ({ path }: Trace) => path.map(squareName).join('-');

/** The open board with walls across some passages. */
const walled = (...walls: string[]) =>
  OPEN.map((onward, from) =>
    onward.filter((to) => !walls.some((wall) => squares(wall).includes(from) && squares(wall).includes(to))),
  );

/** Drags through places, in squares from the middle of a1. */
function drag(places: [number, number][], steps = OPEN) {
  const points = places.map(([x, y]) => ({ x, y }));
  let trace: Trace = { path: [Math.round(points[0]!.y) * 10 + Math.round(points[0]!.x)] };
  for (const [place, to] of points.slice(1).entries())
    trace = afterDrag(trace.path, points[place]!, to, { ...view, steps });
  return trace;
}

describe('dragging', () => {
  test('a flick traces every square on its way', () => {
    expect(
      named(
        drag([
          [1, 1],
          [6, 1],
        ]),
      ),
    ).toBe('b2-c2-d2-e2-f2-g2');
  });

  test('a slanting drag keeps to its row, even over the edge of the next', () => {
    expect(
      named(
        drag([
          [1, 1.1],
          [5, 1.68],
        ]),
      ),
    ).toBe('b2-c2-d2-e2-f2');
  });

  test('a cut corner goes round the side that the finger was nearer', () => {
    expect(
      named(
        drag([
          [1, 1],
          [2.3, 1.1],
          [2.8, 1.45],
          [3, 3],
        ]),
      ),
    ).toBe('b2-c2-d2-d3-d4');
  });

  test('going back rubs out, round corners too', () => {
    expect(
      named(
        drag([
          [1, 1],
          [3, 1],
          [3, 3],
          [3, 1],
          [2, 1],
        ]),
      ),
    ).toBe('b2-c2');
  });

  test('crossing the trace neither loops nor loses it', () => {
    expect(
      named(
        drag([
          [1, 1],
          [2, 1],
          [2, 2],
          [1, 2],
          [1, 1],
        ]),
      ),
    ).toBe('b2-c2-c3-b3');
  });

  test('a finger that drifts across a wall goes on along the corridor', () => {
    const corridor = walled('c2-c3', 'd2-d3', 'e2-e3');
    expect(
      named(
        drag(
          [
            [1, 1],
            [2, 1.2],
            [2.4, 2],
            [4, 2],
          ],
          corridor,
        ),
      ),
    ).toBe('b2-c2-d2-e2');
  });

  test('a finger far beyond a wall no longer steers, and the wall is remembered', () => {
    const trace = drag(
      [
        [1, 1],
        [2, 1],
        [2, 5],
        [6, 5],
      ],
      walled('c2-c3', 'c2-d2'),
    );
    expect(named(trace)).toBe('b2-c2');
    expect(trace.blocked).toBeDefined();
  });

  test('following the middles of any path traces exactly that path', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 20 }), (choices) => {
        const path = squares('e6');
        for (const choice of choices) {
          const onward = OPEN[path.at(-1)!]!.filter((next) => !path.includes(next));
          if (onward.length > 0) path.push(onward[choice % onward.length]!);
        }
        expect(drag(path.map((at) => [placeOf(at).x, placeOf(at).y])).path).toEqual(path);
      }),
    );
  });

  test('any scribble leaves a path of allowed steps that uses no square twice', () => {
    const anywhere = fc.integer({ min: -30, max: 140 }).map((tenths) => tenths / 10);
    fc.assert(
      fc.property(fc.array(fc.tuple(anywhere, anywhere), { maxLength: 12 }), (scribble) => {
        const { path } = drag([[4, 5], ...scribble]);
        expect(new Set(path).size).toBe(path.length);
        expect(path.slice(1).every((to, place) => OPEN[path[place]!]!.includes(to))).toBe(true);
      }),
    );
  });

  test('only well outside the board cancels', () => {
    const places = [
      { x: -1.2, y: 4 },
      { x: 4, y: 12.2 },
      { x: -2, y: 4 },
      { x: 4, y: 13 },
    ];
    expect(places.map((place) => isWellOutside(place, view))).toEqual([false, false, true, true]);
  });
});

describe('tapping', () => {
  test.each([
    ['a neighbour extends', 'e2', 'b2-c2-d2-e2'],
    ['the last square rubs out', 'd2', 'b2-c2'],
    ['an earlier square cuts back', 'b2', 'b2'],
    ['a far square starts afresh', 'h8', 'h8'],
  ])('%s', (_, tapped, expected) => {
    expect(named(afterTap(squares('b2-c2-d2'), squares(tapped)[0]!, OPEN))).toBe(expected);
  });

  test('a neighbour behind a wall keeps the trace', () => {
    const [path, [beyond]] = [squares('b2-c2'), squares('d2')];
    expect(afterTap(path, beyond!, walled('c2-d2'))).toEqual({ path, blocked: beyond });
  });
});
