import { expect, test } from 'vitest';
import type { BoardPlay } from '../../src/engine/board/types.ts';
import { open, replay } from '../../src/worker/board.ts';
import { medalFor, miniHint, review, targets } from '../../src/worker/solver.ts';
import { turnAfter } from './turn-after.ts';

const thursday: BoardPlay = {
  mode: 'mini',
  id: '2026-12-24',
  tight: false,
  moves: [],
  practice: false,
  settled: 0,
  undone: [],
};

const miniTargets = targets(thursday, () => {});
const atPar = miniTargets.crownLine;

test('the view has the size and the par', () => {
  const { view } = open(thursday);
  expect(view).toMatchObject({
    columns: 4,
    rows: 4,
    rummy: null,
    maze: null,
    mini: { par: 2, deadEnd: null },
  });
  expect(structuredClone(view)).toEqual(view);
});

test('a bank that was bait shows as a dead end until it is undone', () => {
  const bait = { ...thursday, id: '2026-12-22' };
  expect(turnAfter(bait, 'b1-c1-d1').view.mini?.deadEnd).toEqual({ kind: 'ranks' });
  expect(turnAfter(bait, 'b1-c1-d1 undo').view.mini?.deadEnd).toBeNull();
});

test('a daily puzzle undoes and redoes everything', () => {
  const back = ['R1', 'Ub', 'L2', 'undo', 'undo', 'undo'];
  expect(turnAfter(thursday, ...back).view).toEqual(open(thursday).view);
  expect(turnAfter(thursday, ...back, 'redo redo')).toEqual({
    ...turnAfter(thursday, 'R1 Ub'),
    play: { ...thursday, moves: ['R1', 'Ub'], undone: ['L2'] },
    canRedo: true,
  });
});

test.each([
  ['clearing it', atPar],
  ['giving up', ['R1', 'Ub', 'undo', 'end']],
])('%s makes a daily puzzle final, but not practice', (_, words) => {
  expect(turnAfter(thursday, ...words)).toMatchObject({ canUndo: false, canRedo: false });
  expect(turnAfter({ ...thursday, practice: true }, ...words).canUndo).toBe(true);
});

test('targets count from par, and their line clears the board at par', () => {
  expect(miniTargets).toMatchObject({ mode: 'mini', par: 2, crown: 2, gold: 3, silver: 5 });
  expect(turnAfter(thursday, ...atPar).view).toMatchObject({ over: 'won', shifts: 2 });
  expect(replay({ ...thursday, moves: atPar }).ok).toBe(true);
});

test('any clearing earns a medal, and giving up earns none', () => {
  const medals = [2, 3, 4, 5, 6, 1e9].map((shifts) =>
    medalFor(miniTargets, { score: 0, shifts, over: 'won' }),
  );
  expect(medals).toEqual(['crown', 'gold', 'silver', 'silver', 'bronze', 'bronze']);
  expect(medalFor(miniTargets, turnAfter(thursday, 'end').view)).toBeNull();
});

test('a hint counts the shifts that are left, and a review finds no moments', async () => {
  const cleared = { ...thursday, moves: atPar };
  expect(await miniHint(thursday)).toMatchObject({ kind: 'next-move', shifts: 2 });
  expect(await miniHint(cleared)).toBeNull();
  expect(review(cleared, () => {})).toEqual([]);
});
