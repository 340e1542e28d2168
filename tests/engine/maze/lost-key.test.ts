import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countStandIns, workingOf } from '../../../src/engine/board/meld.ts';
import type { Tile } from '../../../src/engine/board/types.ts';
import { RANKS, SUITS } from '../../../src/engine/cards/notation.ts';
import { lostKey, possibleMelds } from '../../../src/engine/maze/lost-key.ts';
import { boardWith, COMB, SIX_KEYS } from '../board/support.ts';

test.each([
  ['every key is there', SIX_KEYS, 0, null],
  ['the tiles are only out of order', ['KS 2D KH KD', 'KC'], 4, null],
  ['no two ranks go together', ['2S 5H 9D KC'], 0, 0],
  ['the stand-ins are all locked', ['KS KH KD KC **! x2!'], 3, 3],
  ['a star could finish the set of four', ['KS KH KD **'], 4, null],
  ['only three of a rank are left', ['KS KH KD QS QH QD'], 4, 4],
  ['no corridor has room for four', ['KS KH KD', 'KC KS KH'], 4, 4],
  ['only low cards are left', ['2S 2H 3D 3C'], 5, 5],
  ['gold could lift them', ['4S 4H x2 x2'], 5, null],
  ['an ace counts high in a run', ['JS QS KS AS'], 5, null],
])('%s', (_, rows, opened, lost) => expect(lostKey(boardWith(rows), COMB, opened)).toBe(lost));

/** A run or a set in any suits, with stand-ins anywhere but at its ends. */
const anyMeld = fc
  .tuple(
    fc.nat(12),
    fc.constantFrom(0, 1),
    fc.array(fc.constantFrom(...SUITS, ...SUITS, '**', 'x2', 'x3'), { minLength: 1, maxLength: 11 }),
  )
  .map(
    ([first, step, middle]) =>
      ['S', ...middle, 'S'].map((mark, index) =>
        mark.length > 1 ? mark : `${RANKS[(first + step * index) % RANKS.length]}${mark}`,
      ) as Tile[],
  )
  .filter((tiles) => workingOf(tiles) !== null);

test('the bound allows for every meld that the rules accept, at no less than its score', () => {
  const property = fc.property(anyMeld, (tiles) => {
    const { kind, score } = workingOf(tiles)!;
    const alike = possibleMelds(tiles).filter((each) => each.kind === kind && each.size === tiles.length);
    expect(Math.max(...alike.map((each) => each.score))).toBeGreaterThanOrEqual(score);
    expect(alike[0]!.standIns).toBe(countStandIns(tiles));
  });
  fc.assert(property, { numRuns: 500 });
});
