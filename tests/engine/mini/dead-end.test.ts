import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tileRank, workingOf } from '../../../src/engine/board/meld.ts';
import { squareName } from '../../../src/engine/board/notation.ts';
import type { Tile } from '../../../src/engine/board/types.ts';
import { deadEndOf } from '../../../src/engine/mini/dead-end.ts';
import { RankSplitter } from '../../../src/engine/mini/rank-splitter.ts';
import { parseMini } from '../../../src/engine/mini/rules.ts';
import { EXAMPLE } from './support.ts';

/** Tries the tiles in every order, cut in every place. */
function splitsPlainly(tiles: Tile[], meld: Tile[] = []): boolean {
  if (workingOf(meld) && (tiles.length === 0 || splitsPlainly(tiles))) return true;
  return [...new Set(tiles)].some((tile) =>
    splitsPlainly(tiles.toSpliced(tiles.indexOf(tile), 1), [...meld, tile]),
  );
}

test('ranks split just when some order of the tiles is a row of melds', () => {
  let splits = 0;
  const anyTile = fc.constantFrom<Tile>('JS', 'QS', 'KS', 'AS', '2S', '3S', '**');
  fc.assert(
    fc.property(fc.array(anyTile, { minLength: 3, maxLength: 7 }), (tiles) => {
      const ranks = tiles.map(tileRank);
      const splitter = new RankSplitter(ranks);
      const canSplit = splitter.canSplit(ranks.reduce((tally, rank) => tally + splitter.unit[rank]!, 0));
      expect(canSplit).toBe(splitsPlainly(tiles));
      splits += Number(canSplit);
    }),
    { numRuns: 300 },
  );
  expect(splits).toBeGreaterThan(10);
}, 60_000);

test('a pocket is named by its squares', () => {
  const deadEnd = deadEndOf(parseMini('5S 5H! 5D 5C / 5S 6H! 5D 5C / 2S! 7S! 5H 5H'));
  expect(deadEnd?.kind === 'pocket' && deadEnd.squares.map(squareName)).toEqual(['a1', 'a2']);
});

test('a meld that was bait leaves ranks that do not split', () => {
  expect(deadEndOf(parseMini(EXAMPLE))).toBeNull();
  expect(deadEndOf(parseMini('6D AC 2H! / 7H 9S 3D! / 5H 8S 4S!'))).toEqual({ kind: 'ranks' });
});
