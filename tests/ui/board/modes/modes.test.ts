import { expect, test } from 'vitest';
import { BOARD_MODES } from '../../../../src/ui/board/modes/registry.ts';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

test.each([
  [1, 'Your last shift cannot make a meld.'],
  [2, 'No meld is within two shifts.'],
])('with %i shifts left, no hint says no more than was searched', (shiftsLeft, text) => {
  const { view } = open(freshBoard('rummy', 'lunch'));
  expect(BOARD_MODES.rummy.sayNoHint({ ...view, rummy: { shiftsLeft, shiftPay: 0 } })).toBe(text);
});

test('a maze is called hopeless only when a key is lost, and not when the search gave up', () => {
  const { view } = open(freshBoard('maze', 'lunch'));
  const { sayNoHint } = BOARD_MODES.maze;
  expect(sayNoHint(view)).toContain('There may still be one');
  expect(sayNoHint({ ...view, maze: { ...view.maze!, lostKey: 3 } })).toMatch(/gate 4/i);
});
