import { expect, test } from 'vitest';
import { parseSquares } from '../../../../src/engine/board/notation.ts';
import { FOR_KEYS } from '../../../../src/ui/board/maze/presentation.tsx';
import { FOR_POINTS } from '../../../../src/ui/board/play/presentation.ts';
import { sayTurn } from '../../../../src/ui/board/play/speech.ts';
import { act, judge, open } from '../../../../src/worker/board.ts';
import { freshBoard } from '../../../store/played.ts';

const WIN = ['d8-c8-c9', 'R11', 'a11-b11-b12', 'Ug', 'h7-g7-f7-e7', 'h6-h5-h4', 'g8-h8-h9-i9', 'c6-b6-b7'];

/** What is said of a move of the win, while it is traced and once it is banked. */
function saidOf(presentation, made: number) {
  const play = { ...freshBoard('maze', '2026-03-14'), moves: WIN.slice(0, made) };
  const action = { kind: 'move', move: WIN[made]! } as const;
  const outcome = act(play, action);
  if (!outcome.ok) throw new Error(outcome.refusal);
  return [
    presentation.sayProspect(judge(play, parseSquares(action.move)!), open(play).view),
    sayTurn(presentation, action, outcome.state),
  ];
}

test('a key is named by its gate, where a game for points would name its worth', () => {
  expect(saidOf(FOR_KEYS, 0)).toEqual([
    'This is the key to gate 1.',
    'Gate 1 is open. Next key: a set of three or more. Score 600.',
  ]);
  expect(saidOf(FOR_POINTS, 0)[0]).toBe('A run worth 54.');
});

test('only the last gate asks what its key is worth, and even that key earns nothing', () => {
  expect(saidOf(FOR_KEYS, 6)[0]).toBe('This is the key to gate 5.');
  expect(saidOf(FOR_KEYS, 7)).toEqual([
    'A set worth 62. This is the key to gate 6.',
    'Gate 6 is open. The game is over. Score 570.',
  ]);
});
