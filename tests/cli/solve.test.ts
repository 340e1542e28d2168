import { expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verbs.ts';
import { FULL_SHAPE } from '../../src/engine/board/shape.ts';
import { formatBoard, formatPassage } from '../../src/engine/board/text.ts';
import { boardWith, COMB } from '../engine/board/support.ts';
import { casesFor } from './cases.ts';

/** The answer to `solve`, with what `play` makes of its moves. */
function solved(request: object) {
  const answer = VERBS.solve!.answer(request) as { moves: string[]; proven?: boolean };
  const outcome = VERBS.play!.answer({ ...request, moves: answer.moves }) as {
    shifts: number;
    score: number;
  };
  expect(outcome).toMatchObject({ over: true, refusedAt: null });
  return { ...answer, ...outcome };
}

test("a maze is won in the referee's par, proven", () => {
  for (const { ask, answer } of casesFor('solve')) {
    const outcome = solved(ask);
    expect(outcome).toMatchObject({ opened: 6, proven: true });
    expect(outcome.shifts > 3 ? null : outcome.shifts).toBe(answer.par);
  }
});

test('a maze that cannot be won is given up', () => {
  const maze = { passages: COMB.passages.map(formatPassage), gates: COMB.gates.map(formatPassage) };
  const board = formatBoard(FULL_SHAPE, boardWith(['2S 3S 4S']));
  expect(solved({ mode: 'maze', board, ...maze })).toMatchObject({ moves: ['end'], proven: false });
});

test.each([
  ['nothing loose', boardWith([]), 320],
  ['one meld a shift away', boardWith(['AS QS KS']), 78 + 39 * 8],
  ['nothing but stand-ins', boardWith(['x2 x3 **', 'x2 x2 x2']), 320],
])('Rummy with %s', (_, board, score) => {
  expect(solved({ mode: 'rummy', board: formatBoard(FULL_SHAPE, board) })).toMatchObject({ score });
});
