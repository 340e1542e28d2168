import { expect, test } from 'vitest';
import { formatMove } from '../../src/engine/board/notation.ts';
import { stateOf } from '../../src/engine/modes/record.ts';
import { hint, targets } from '../../src/worker/solver.ts';
import { freshBoard } from '../store/played.ts';

test('six hints, each followed to its key, win a daily maze in par', () => {
  let play = freshBoard('maze', '2026-03-01');
  const par = targets(play, () => {}).crown;
  for (let gate = 0; gate < 6; gate++) {
    const { shifts, meld } = hint(play, () => {})!;
    play = { ...play, moves: [...play.moves, ...shifts, formatMove({ kind: 'bank', path: meld.path })] };
  }
  expect(stateOf(play)).toMatchObject({ over: 'won', shifts: par });
});
