import { expect, test } from 'vitest';
import { presentationFor } from '../../../../src/ui/board/mini/presentation.tsx';
import type { Controller } from '../../../../src/ui/board/play/controller.ts';
import { sayTurn } from '../../../../src/ui/board/play/speech.ts';
import { playMini } from './play.ts';

const presentation = presentationFor({} as Controller);

const sayLast = (id: string, ...moves: string[]) =>
  sayTurn(presentation, { kind: 'move', move: moves.at(-1)! }, playMini(id, ...moves));

test('a bank is told by what it melds, and never by a score', () => {
  expect(sayLast('course-1', 'a1-b1-c1')).toBe('Banked a run. 3 of 9 tiles melded.');
  expect(sayLast('course-1', 'a1-b1-c1', 'a2-b2-c2', 'a3-b3-c3')).toBe(
    'Every tile is melded! The game is over.',
  );
});

test('a bank that is taken back is told by the tiles that stay melded', () => {
  expect(sayTurn(presentation, { kind: 'undo' }, playMini('course-1'))).toBe(
    'Taken back. 0 of 9 tiles melded.',
  );
});

test('a bank that leads to a dead end says why at once', () => {
  expect(sayLast('course-4', 'a3-b3-c3-c2')).toContain('The tiles left cannot all make melds.');
  expect(sayLast('course-4', 'a2-b2-b1')).toContain('The walled-in tiles are too few for a meld.');
});
