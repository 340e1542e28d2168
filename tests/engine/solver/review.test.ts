import { describe, expect, test } from 'vitest';
import { playOut } from '../../../src/engine/board/game.ts';
import { parseMove } from '../../../src/engine/board/notation.ts';
import type { BoardState } from '../../../src/engine/board/state.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { greedyMoves } from '../../../src/engine/solver/greedy.ts';
import { shortestWin } from '../../../src/engine/solver/par.ts';
import { replayed, replayedToEnd } from '../../../src/engine/solver/replay.ts';
import { reviewOf } from '../../../src/engine/solver/review.ts';
import { finish } from '../../../src/engine/solver/search.ts';
import { played, rummyWith } from '../board/support.ts';

/** The moments, once each line is seen to do what its moment says. */
function review(start: BoardState, line: readonly string[]) {
  const moves = line.map(parseMove);
  const { states, refusal } = playOut(start, moves);
  expect(refusal).toBeNull();
  const moments = finish(reviewOf(states, moves));
  for (const moment of moments) {
    const after = played(states[moment.at]!, moment.line);
    expect(after.shifts - states[moment.at]!.shifts).toBe(moment.shifts);
    if (moment.mode === 'rummy') expect(after.melds.at(-1)).toEqual(moment.meld);
    else expect(after.over).toBe('won');
  }
  return moments;
}

describe('Rummy', () => {
  const start = rummyWith(['7S 8H 9S 2D', 'KC! KC! KC! x3 JS']);

  test('one shift would have made more of a meld', () => {
    expect(review(start, ['a2-b2-c2', 'end'])).toMatchObject([
      { at: 0, shifts: 1, instead: 24, meld: { score: 504 } },
    ]);
  });

  test('a meld left lying on the board is shown once, at the last chance', () => {
    const moments = review(rummyWith(['QS KS AS', '9C! 9C! 9C! 9C 2D']), ['R3', 'R3', 'end']);
    expect(moments).toMatchObject([{ at: 2, line: ['a2-b2-c2'], instead: 0 }]);
  });

  test('passing up a meld to make a greater one of its tiles is no mistake', () => {
    expect(review(start, [...review(start, ['end'])[0]!.line, 'end'])).toEqual([]);
  });

  test('a whole game gets three moments, in order', () => {
    const dealt = dealGame({ mode: 'rummy', id: 'review', tight: true });
    const places = review(dealt, replayedToEnd(dealt, greedyMoves(dealt, 0)).moveList).map(({ at }) => at);
    expect(places).toHaveLength(3);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });
});

describe('Maze', () => {
  const start = dealGame({ mode: 'maze', id: '2026-12-25', tight: false });
  const { moveList: line } = replayed(start, finish(shortestWin(start))!.moves);

  test('a game at par has nothing to teach', () => expect(review(start, line)).toEqual([]));

  test('a wasted shift is shown with the shorter way', () => {
    expect(review(start, ['R3', 'L3', ...line])[0]).toMatchObject({ at: 0, shifts: 2, instead: 4 });
  });

  test('giving up is shown with the way that was left', () => {
    const moves = [...line.slice(0, -1), 'end'];
    expect(review(start, moves)).toMatchObject([{ at: moves.length - 1, shifts: 0, instead: null }]);
  });
});
