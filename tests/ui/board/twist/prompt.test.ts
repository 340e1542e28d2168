import { expect, test } from 'vitest';
import { promptFor } from '../../../../src/ui/board/twist/prompt.ts';
import { open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

const viewOf = (id: string, moves: string[] = []) => open({ ...freshBoard('twist', id, true), moves }).view;

test.each([
  ['six', 'Trace a run or a set, or slide a line.', 'Nothing to bank yet. Slide a line.'],
  ['sets', 'Trace a set, or slide a line.', 'Nothing to bank yet. Slide a line.'],
  ['rows', 'Trace a run or a set, or slide a row.', 'Nothing to bank yet. Slide a row.'],
  ['flush', 'Trace a run with three of a suit, or slide.', 'Nothing to bank yet. Slide a line.'],
])('%s asks only for what it allows and the board holds', (twist, withMeld, withNone) => {
  const view = viewOf(twist);
  expect(promptFor({ ...view, canBank: true })).toBe(withMeld);
  expect(promptFor({ ...view, canBank: false })).toBe(withNone);
});

test('with the shifts gone, it asks for none', () => {
  const view = viewOf('six', ['R3', 'R3', 'R3', 'L3', 'L3', 'L3']);
  expect(promptFor(view)).toBe('No shifts left, but there is still a meld to trace.');
});

test('thrift counts the unspent shifts into what finishing scores', () => {
  expect(promptFor(viewOf('thrift', ['R3']))).toBe('A shift costs 100. Finishing now scores 1,900.');
  expect(viewOf('thrift', ['R3', 'end']).score).toBe(1900);
});

test('three warns of the last meld, and not before', () => {
  expect(promptFor(viewOf('2026-12-17', ['c6-d6-e6']))).not.toMatch(/ends/);
  expect(promptFor(viewOf('2026-12-17', ['c6-d6-e6', 'a8-b8-c8']))).toBe('Your next meld ends the game.');
});
