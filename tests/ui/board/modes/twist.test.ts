import { expect, test } from 'vitest';
import { TWISTS, twistOf } from '../../../../src/engine/twist/notation.ts';
import { rummy } from '../../../../src/ui/board/modes/rummy.tsx';
import { twist } from '../../../../src/ui/board/modes/twist.tsx';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

const meldOf = (move: string) => open({ ...freshBoard('rummy', 'learn-1872'), moves: [move] }).view.melds[0]!;

const PLAIN_RUN = meldOf('f8-g8-h8');
const GOLDEN_RUN = meldOf('h3-i3-i2-h2');

test.each([rummy, twist])('a hint says when its meld spends gold, and only then', (mode) => {
  expect(mode.sayLookHere(PLAIN_RUN)).toBe('Look here for a run worth 27.');
  expect(mode.sayLookHere(GOLDEN_RUN)).toBe('Look here for a run worth 315. It spends gold.');
});

test('a hint says when its shifts cost more than its meld pays, and only then', () => {
  expect(twist.sayLookHere(PLAIN_RUN, 100)).toBe('Look here for a run worth 27. The shifts cost more: 100.');
  expect(twist.sayLookHere(PLAIN_RUN, 27)).toBe('Look here for a run worth 27.');
});

test.each([
  [1, 'Your last shift makes nothing that banks.'],
  [2, 'Nothing that banks is within two shifts.'],
])('with %i shifts left, no hint denies the melds that the twist forbids', (shiftsLeft, text) => {
  const { view } = open(freshBoard('twist', 'sets'));
  expect(twist.sayNoHint({ ...view, rummy: { shiftsLeft, shiftPay: 0 } })).toBe(text);
});

test('a new deal keeps the twist of each day of a week', () => {
  const week = [12, 13, 14, 15, 16, 17, 18].map((day) => `2026-01-${day}`);
  expect(week.map((day) => twistOf(`${twist.kindOf!(day)}-k3x9`))).toEqual(TWISTS);
});
