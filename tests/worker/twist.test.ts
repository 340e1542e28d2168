import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { scoreOf } from '../../src/engine/board/game.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { TARGETS_VERSION } from '../../src/engine/solver/notation.ts';
import { medalFor, targets } from '../../src/worker/solver.ts';

/** By version and id: the four targets and a digest of the whole answer. Never change an entry: add a version. */
const PINNED_TARGETS: Record<number, Record<string, string>> = {
  1: {
    '2026-12-21': '536 2289 2860 3573 70865b9bc3',
    '2026-12-24': '376 1568 2447 3816 875fad21d0',
    '2026-12-26': '97 576 1451 3654 b7fef096bc',
  },
};

test.each(Object.entries(PINNED_TARGETS[TARGETS_VERSION]!))(
  "the targets of %s's twist are those pinned, and its lines earn them",
  (id, pinned) => {
    const setup = { mode: 'twist', id, tight: false } as const;
    const found = targets(setup, () => {});
    if (found.mode !== 'rummy') throw new Error('These are not targets of score.');
    const digest = createHash('md5').update(JSON.stringify(found)).digest('hex').slice(0, 10);
    expect([found.bronze, found.silver, found.gold, found.crown, digest].join(' ')).toBe(pinned);

    const medals = [['end'], found.silverLine, found.crownLine].map((moves) => {
      const state = stateOf({ ...setup, moves });
      return medalFor(found, { ...state, score: scoreOf(state) });
    });
    expect(medals).toEqual([null, 'silver', 'crown']);
  },
);
