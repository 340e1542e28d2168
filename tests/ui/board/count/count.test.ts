import { expect, test } from 'vitest';
import { countOf, meldAt } from '../../../../src/engine/board/meld.ts';
import { COLUMNS, parseSquares, ROWS } from '../../../../src/engine/board/notation.ts';
import { parseTiles } from '../../../../src/engine/board/text.ts';
import { beatsOf, totalMs } from '../../../../src/ui/board/count/beats.ts';
import { PLAQUE_SIZE, plaquePlaceBeside } from '../../../../src/ui/board/count/plaque-place.ts';
import { placeOf } from '../../../../src/ui/board/picture/geometry.ts';

function countFor(text: string) {
  const tiles = parseTiles(text);
  const meld = meldAt({ tiles, locked: [] }, [...tiles.keys()])!;
  const beats = beatsOf(countOf(meld));
  return { beats, ms: beats.reduce((total, { ms }) => total + ms, totalMs(meld.score)) };
}

test('each beat has its tile’s points, and names the factors that rise with it', () => {
  const { beats } = countFor('4H x2 6H 7H');
  expect(beats.map(({ points, climbs, multiplier }) => [points, climbs, multiplier])).toEqual([
    [4, [], 1],
    [7, ['gold'], 2],
    [6, [], 2],
    [7, ['length', 'flush'], 6],
  ]);
  expect(beats[1]!.ms).toBeGreaterThan(beats[2]!.ms);
});

test('a count lasts in proportion to its meld, from under a second to under six', () => {
  const melds = [
    'AS 2D 3C',
    'QS KD AC',
    '4H x2 6H 7H',
    'TH x3 QH KH AH',
    '2S x2 x2 x2 x2 x2 x2 x3 x3 JS QS KS AS',
  ];
  const lengths = melds.map((meld) => countFor(meld).ms);
  expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => a - b));
  expect(lengths[0]).toBeLessThan(1000);
  expect(lengths.at(-1)).toBeLessThan(6000);
});

test.each([
  'b1-c1-d1',
  'j10-j11-i11',
  'e5-e6-f6-f7',
  'b12-b11-b10-b9-b8-b7-b6-b5-b4-b3-b2-a2-a3',
  'a6-b6-c6-d6-e6-f6-g6-h6-i6-j6',
])('the figures beside %s stay on the board and hide none of it', (trace) => {
  const path = parseSquares(trace)!;
  const corner = plaquePlaceBeside(path);
  const [right, bottom] = [corner.x + PLAQUE_SIZE.columns, corner.y + PLAQUE_SIZE.rows];
  expect(right).toBeLessThanOrEqual(COLUMNS);
  expect(bottom).toBeLessThanOrEqual(ROWS);
  const hidden = path
    .map(placeOf)
    .filter(({ x, y }) => x >= corner.x && x < right && y >= corner.y && y < bottom);
  expect(hidden).toEqual([]);
});
