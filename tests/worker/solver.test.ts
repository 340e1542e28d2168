import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { scoreOf } from '../../src/engine/board/game.ts';
import { rulesNameOf } from '../../src/engine/board/notation.ts';
import type { BoardSetup } from '../../src/engine/board/types.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { TARGETS_VERSION } from '../../src/engine/solver/notation.ts';
import type { Targets } from '../../src/engine/solver/types.ts';
import { hint, medalFor, review, targets } from '../../src/worker/solver.ts';

const id = '2026-12-25';

function withProgress<Result>(search: (onProgress: (share: number) => void) => Result) {
  const shares: number[] = [];
  const result = search((share) => shares.push(share));
  expect([0, ...shares]).toEqual([0, ...shares].sort((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
  return result;
}

const solved = new Map<string, Targets>();

/** Each deal is solved once, however many tests ask. */
function targetsOf(setup: BoardSetup) {
  const name = `${rulesNameOf(setup)} ${setup.id}`;
  if (!solved.has(name))
    solved.set(
      name,
      withProgress((onProgress) => targets(setup, onProgress)),
    );
  return solved.get(name)!;
}

/**
 * By version: bronze, silver, gold, the crown, and a digest of the whole answer with its lines. Players' devices keep
 * targets under their version, so never change an entry. Raise `TARGETS_VERSION` and add another.
 */
const PINNED_TARGETS: Record<number, [BoardSetup, string][]> = {
  1: [
    [{ mode: 'rummy', id, tight: false }, '720 3700 37000 374058 b93c3354fd'],
    [{ mode: 'rummy', id, tight: true }, '720 2600 5300 10964 dadbaf4355'],
    [{ mode: 'maze', id, tight: false }, '12 6 3 2 43acda2b67'],
    [{ mode: 'rummy', id: '2026-01-03', tight: true }, '900 2800 5400 10590 8b52510b11'],
    [{ mode: 'maze', id: '2026-01-03', tight: false }, '12 6 3 2 7e31875097'],
  ],
};

test('the targets are those pinned for their version', () => {
  expect(PINNED_TARGETS).toHaveProperty([TARGETS_VERSION]);
  for (const [setup, pinned] of PINNED_TARGETS[TARGETS_VERSION]!) {
    const found = targetsOf(setup);
    const digest = createHash('md5').update(JSON.stringify(found)).digest('hex').slice(0, 10);
    expect([found.bronze, found.silver, found.gold, found.crown, digest].join(' ')).toBe(pinned);
  }
});

test.each([
  [false, 350_000],
  [true, 9000],
])("Rummy's lines are whole games that earn their medals (Tight: %s)", (tight, least) => {
  const setup = { mode: 'rummy', id, tight } as const;
  const found = targetsOf(setup);
  if (found.mode !== 'rummy') throw new Error('These are not targets for Rummy.');
  const [silver, crown] = [found.silverLine, found.crownLine].map((moves) => {
    const state = stateOf({ ...setup, moves });
    expect(state.over).not.toBeNull();
    return { ...state, score: scoreOf(state) };
  });
  expect([medalFor(found, silver!), medalFor(found, crown!)]).toEqual(['silver', 'crown']);
  expect(crown!.score).toBe(found.crown);
  expect(found.crown).toBeGreaterThan(least);
});

test("a maze's targets follow from its par, and its crown line wins in that", () => {
  const setup = { mode: 'maze', id, tight: false } as const;
  const found = targetsOf(setup);
  expect(found).toMatchObject({ par: 2, proven: true, crown: 2, gold: 3, silver: 6, bronze: 12 });
  expect(stateOf({ ...setup, moves: found.crownLine })).toMatchObject({ over: 'won', shifts: 2 });
});

test.each(['rummy', 'maze'] as const)('a %s record gets a hint, and once it is over a review', (mode) => {
  const record = { mode, id, tight: false, moves: ['R3'] };
  expect(withProgress((onProgress) => hint(record, onProgress))).not.toBeNull();
  const moments = withProgress((onProgress) => review({ ...record, moves: ['R3', 'end'] }, onProgress));
  expect(moments[0]).toMatchObject({ mode });
});
