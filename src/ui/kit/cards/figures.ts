import type { Pen } from '../canvas/canvas.tsx';

/** A filled shape and its colour: a token, or `suit` for the card's own. With a width it is a line. */
type Stroke = readonly [path: string, colour: string, lineWidth?: number];

// Busts on a card of 100 by 140 units, kept clear of the index down its left side.
const ROBE = 'M34 134c0-22 10-32 31-34 21 2 29 12 29 28q0 6-6 6z';
/** Where a figure wears its suit. */
export const ON_ROBE = { x: 65, y: 125 };
const FACE: readonly Stroke[] = [
  ['M50 62h30v16c0 12-7 19-15 19s-15-7-15-19z', '#f3cfa6'],
  ['M58.5 74v1.500M71.5 74v1.5', 'on-gold', 3.2],
];
const SMILE: Stroke = ['M60.5 86q4.5 4 9 0', 'suit-H', 2];

const FIGURES: Readonly<Record<string, readonly Stroke[]>> = {
  K: [
    [ROBE, 'suit'],
    ['M48 104l8 30M82 104l-8 30', 'gold', 5],
    ['M47 60h36c3 14 6 22 2 32H45c-4-10-1-18 2-32z', '#b9b4ab'],
    ...FACE,
    ['M49 79c5 6 10 1 16 1s11 5 16-1c1 15-7 26-16 31-9-5-17-16-16-31z', '#dedad2'],
    ['M55 87q6 0 10-4 4 4 10 4M55 69h6M69 69h6', '#8d877c', 2.2],
    ['M47 65 42 34l13 12 10-19 10 19 13-12-5 31z', 'gold'],
    ['M49 60h32M42 33v0M65 26v0M88 33v0', 'suit', 5],
  ],
  Q: [
    ['M65 50c24 0 20 26 24 40 3 12-6 18-24 18s-27-6-24-18c4-14 0-40 24-40z', '#7a3f1d'],
    [ROBE, 'suit'],
    ['M60 92h10l1 8 7 3q-13 17-26 0l7-3z', '#e8bd8f'],
    ['M50 104q15 21 30 0', 'gold', 3.5],
    ...FACE,
    SMILE,
    ['M48 76V58h34v18q-13-3-17-13-4 10-17 13z', '#7a3f1d'],
    ['M50 59 45 41l11 7 9-13 9 13 11-7-5 18q-15-5-30 0z', 'gold'],
    ['M45 40v0M65 34v0M85 40v0M65 50v0', 'suit', 5],
  ],
  J: [
    [ROBE, 'suit'],
    ['M47 60h36q7 24 1 30H46q-6-6 1-30z', '#c98a2c'],
    ['M65 104 50 113l-3-10 12-8h12l12 8-3 10z', 'gold'],
    ...FACE,
    SMILE,
    ['M68 54C66 38 76 27 92 25c0 15-8 26-24 29z', 'gold'],
    ['M43 66c-6-12 8-21 24-20s25 9 19 18q-20-4-43 2z', 'suit'],
    ['M47 65q18-5 36-2', 'gold', 3.5],
  ],
  JK: [
    [ROBE, 'star'],
    ['M65 96 88 102l-2 13-11-6-10 14-10-14-11 6-2-13z', 'gold'],
    ...FACE,
    ['M56 83h18q-2 9-9 9t-9-9z', 'suit-H'],
    ['M55 62C54 44 58 32 68 24c-1 14 7 22 7 38z', 'gold'],
    ['M49 68c0-12-3-16-11-11 2-20 24-17 28 8z', 'suit-H'],
    ['M81 68c0-12 3-16 11-11-2-20-24-17-28 8z', 'star'],
    ['M38 60v0M91 60v0M69 22v0', 'gold', 7],
  ],
};

/** Paints the bust of a court rank or of the joker, `JK`, and answers whether there is one. */
export function paintFigure({ context, colour }: Pen, rank: string, suitInk: string): boolean {
  for (const [path, ink, lineWidth] of FIGURES[rank] ?? []) {
    const named = ink.startsWith('#') ? ink : colour(ink);
    const style = ink === 'suit' ? suitInk : named;
    Object.assign(context, { fillStyle: style, strokeStyle: style, lineWidth, lineCap: 'round' });
    context[lineWidth ? 'stroke' : 'fill'](new Path2D(path));
  }
  return rank in FIGURES;
}
