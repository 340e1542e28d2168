import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOf, meldAt, workingOf } from '../../../src/engine/board/meld.ts';
import { parseTiles } from '../../../src/engine/board/text.ts';
import type { Tile } from '../../../src/engine/board/types.ts';
import { RANKS, SUITS } from '../../../src/engine/cards/notation.ts';

test.each([
  ['8H ** TS', 25],
  ['8H x3 TS', 75],
  ['AS 2D 3C', 6],
  ['QS KD AC', 39],
  ['AS AD AC', 42],
  ['5H ** ** 8H', 41],
  ['4H 5H 6S 7H', 66],
  ['TH JH QH KH AH', 240],
  ['7H 7H 7H', 21],
  ['2S x2 x2 x2 x2 x2 x2 x3 x3 JS QS KS AS', 373_248],
])('%s scores %i', (tiles, score) => expect(workingOf(parseTiles(tiles))?.score).toBe(score));

test('the working shows each factor', () => {
  const working = { kind: 'run', sum: 27, length: 2, flush: 2, gold: 3, score: 324 };
  expect(workingOf(parseTiles('2S x3 5S 6S'))).toBeNull();
  expect(workingOf(parseTiles('3S 4S x3 6S 7H'))).toEqual(working);
});

/** Each step of a meld's count as `sum×length×flush×gold`. */
function counted(text: string, goldStacks = true): string[] {
  const tiles = parseTiles(text);
  const meld = meldAt({ tiles, locked: [] }, [...tiles.keys()], goldStacks)!;
  const count = countOf(meld);
  expect(meld).toMatchObject(count.at(-1)!);
  return count.map(({ sum, length, flush, gold }) => [sum, length, flush, gold].join('×'));
}

test('a count raises each factor at the tile that earns it, and ends on the meld’s own working', () => {
  expect(counted('AS x2 QS x3 TS 9D')).toEqual([
    '14×1×1×1',
    '21×1×1×2',
    '33×1×1×2',
    '40×1.5×1×6',
    '50×2×2×6',
    '59×3×2×6',
  ]);
  expect(counted('AS 2D 3C')).toEqual(['1×1×1×1', '3×1×1×1', '6×1×1×1']);
});

test('where gold does not stack, a count passes over the gold that a later one outdoes', () => {
  expect(counted('9D x2 x3 QC', false)).toEqual(['9×1×1×1', '16×1×1×1', '23×1×1×3', '35×1.5×1×3']);
});

test.each([
  '5S 5H',
  'KS AS 2S',
  'QS ** ** 2S',
  '** 5S 6S',
  '5S 6S x2',
  '5S 6S 5H',
  'AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS',
])('%s is no meld', (tiles) => expect(workingOf(parseTiles(tiles))).toBeNull());

test('a trace scores the same backwards', () => {
  const anyPlace = fc.tuple(
    fc.constantFrom(...SUITS),
    fc.option(fc.constantFrom<Tile>('**', 'x2', 'x3'), { freq: 2 }),
  );
  let melds = 0;
  // Ranks go round and round, so that some traces are melds and some pass through the ace.
  const anyTrace = fc
    .tuple(fc.nat(12), fc.nat(1), fc.array(anyPlace, { minLength: 3, maxLength: 14 }))
    .map(([first, step, places]) =>
      places.map(
        ([suit, standIn], index): Tile => standIn ?? `${RANKS[(first + step * index) % 13]!}${suit}`,
      ),
    );
  fc.assert(
    fc.property(anyTrace, (tiles) => {
      melds += Number(workingOf(tiles) !== null);
      expect(workingOf(tiles.toReversed())).toEqual(workingOf(tiles));
    }),
    { numRuns: 1000 },
  );
  expect(melds).toBeGreaterThan(100);
});
