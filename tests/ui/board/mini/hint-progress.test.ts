import { expect, test } from 'vitest';
import type { BoardTurn } from '../../../../src/engine/board/types.ts';
import { miniHint } from '../../../../src/engine/mini/hint.ts';
import { stateOf } from '../../../../src/engine/modes/record.ts';
import { follow, type MiniHintProgress } from '../../../../src/ui/board/mini/hint-progress.ts';
import { turnAfter } from '../../../worker/turn-after.ts';
import { playMini } from './play.ts';

function hintAt({ play }: BoardTurn): MiniHintProgress {
  const hint = miniHint(stateOf(play));
  if (hint?.kind !== 'next-move') throw new Error('There is no hint.');
  return { groups: hint.groups, next: hint, isMoveTold: true };
}

const tilesOf = ({ groups }: MiniHintProgress, { view }: BoardTurn) =>
  groups.map((group) => group.map((square) => view.tiles[square]));

test('the marks stay on their tiles through a shift, and the next move is forgotten', () => {
  const start = playMini('course-41');
  const shifted = turnAfter(start.play, 'Dc');
  const progress = follow(hintAt(start), shifted)!;
  expect(tilesOf(progress, shifted)).toEqual(tilesOf(hintAt(start), start));
  expect([progress.next, progress.isMoveTold]).toEqual([undefined, false]);
});

test('banking a group leaves the others with the marks that they had', () => {
  const start = playMini('course-1');
  const hint = hintAt(start);
  const { groups } = follow(hint, turnAfter(start.play, 'c2-b2-a2'))!;
  expect(groups).toEqual(hint.groups.map((group) => (group.includes(10) ? [] : group)));
});

test('banking anything else ends the hint', () => {
  const progress = { groups: [[0, 1, 2, 12]], isMoveTold: false };
  expect(follow(progress, playMini('course-1', 'a1-b1-c1'))).toBeNull();
});
