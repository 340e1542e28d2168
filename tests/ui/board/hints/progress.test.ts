import { expect, test } from 'vitest';
import { formatMove, parseMove } from '../../../../src/engine/board/notation.ts';
import { follow, pointersOf, startHint, stepOf, tellMore } from '../../../../src/ui/board/hints/progress.ts';
import { hint as findHint } from '../../../../src/worker/solver.ts';
import { freshBoard } from '../../../store/played.ts';
import { turnAfter } from '../../../worker/turn-after.ts';

const { play } = turnAfter(freshBoard('rummy', '2026-03-01', true), 'L2');
const hint = findHint(play, () => {})!;
const start = startHint(hint, play);
const [firstShift] = hint.shifts as [string];

test('a hint tells where to look, then the shift, and no trace until the shifts are made', () => {
  expect(pointersOf(start)).toEqual({ squares: hint.look });
  for (const progress of [tellMore(start), tellMore(tellMore(start))]) {
    expect(pointersOf(progress)).toEqual({ squares: hint.look, shift: parseMove(firstShift) });
  }
});

test('the lit squares follow their tiles to the meld, whose trace is told only when asked for', () => {
  let [progress, now] = [tellMore(start), play];
  for (const shift of hint.shifts) {
    expect(formatMove(pointersOf(progress).shift!)).toBe(shift);
    const turn = turnAfter(now, shift);
    [progress, now] = [follow(progress, turn)!, turn.play];
  }
  expect(stepOf(progress)).toBe('look');
  expect(new Set(progress.look)).toEqual(new Set(hint.meld.path));
  expect(pointersOf(tellMore(progress)).path).toEqual(hint.meld.path);
});

test('taking a hinted shift back returns to the start of the hint', () => {
  const turn = turnAfter(play, firstShift);
  expect(follow(follow(start, turn)!, turnAfter(turn.play, 'undo'))).toEqual(start);
});

test('any other move, or taking back an earlier one, ends the hint', () => {
  expect(follow(start, turnAfter(play, firstShift === 'L5' ? 'R5' : 'L5'))).toBeNull();
  expect(follow(start, turnAfter(play, 'undo'))).toBeNull();
});
