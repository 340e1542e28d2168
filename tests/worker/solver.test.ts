import { expect, test } from 'vitest';
import { scoreOf } from '../../src/engine/board/game.ts';
import { gameOf } from '../../src/engine/board/record.ts';
import { hint, medalFor, review, targets } from '../../src/worker/solver.ts';

const id = '2026-12-25';

function withProgress<Result>(search: (onProgress: (share: number) => void) => Result) {
  const shares: number[] = [];
  const result = search((share) => shares.push(share));
  expect([0, ...shares]).toEqual([0, ...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  return result;
}

test.each([
  [false, 350_000],
  [true, 9000],
])("Rummy's lines are whole games that earn their medals (Tight: %s)", (tight, least) => {
  const deal = { mode: 'rummy', id, tight } as const;
  const found = withProgress((onProgress) => targets(deal, onProgress));
  if (found.mode !== 'rummy') throw new Error('These are not targets for Rummy.');
  const [silver, crown] = [found.silverLine, found.crownLine].map((moves) => {
    const state = gameOf({ ...deal, moves });
    expect(state.over).not.toBeNull();
    return { ...state, score: scoreOf(state) };
  });
  expect([medalFor(found, silver!), medalFor(found, crown!)]).toEqual(['silver', 'crown']);
  expect(crown!.score).toBe(found.crown);
  expect(found.crown).toBeGreaterThan(least);
});

test("a maze's targets follow from its par, and its crown line wins in that", () => {
  const deal = { mode: 'maze', id, tight: false } as const;
  const found = withProgress((onProgress) => targets(deal, onProgress));
  expect(found).toMatchObject({ par: 2, proven: true, crown: 2, gold: 3, silver: 6, bronze: 12 });
  expect(gameOf({ ...deal, moves: found.crownLine })).toMatchObject({ over: 'won', shifts: 2 });
});

test.each(['rummy', 'maze'] as const)('a %s record gets a hint, and once it is over a review', (mode) => {
  const record = { mode, id, tight: false, moves: ['R3'] };
  expect(withProgress((onProgress) => hint(record, onProgress))).not.toBeNull();
  const moments = withProgress((onProgress) => review({ ...record, moves: ['R3', 'end'] }, onProgress));
  expect(moments[0]).toMatchObject({ mode });
});
