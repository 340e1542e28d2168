import { expect, test } from 'vitest';
import { playOut } from '../../../src/engine/board/game.ts';
import { isLoose } from '../../../src/engine/board/grid.ts';
import { workingOf } from '../../../src/engine/board/meld.ts';
import { parseMove } from '../../../src/engine/board/notation.ts';
import { miniHint } from '../../../src/engine/mini/hint.ts';
import { makePuzzle } from '../../../src/engine/mini/make.ts';
import { MINI_KINDS } from '../../../src/engine/mini/notation.ts';
import { parseMini } from '../../../src/engine/mini/rules.ts';

test.each(MINI_KINDS)(
  'hints clear $day at par, and their groups are melds of all that is loose',
  ({ day, par }) => {
    let state = makePuzzle(day).start;
    for (let hint = miniHint(state); hint; hint = miniHint(state)) {
      if (hint.kind !== 'next-move') expect.unreachable(hint.kind);
      const { board, rules } = state;
      expect(state.shifts + hint.shifts).toBe(par);
      expect(hint.groups.flat().toSorted((a, b) => a - b)).toEqual(
        rules.shape.squares.filter((square) => isLoose(board, square)),
      );
      for (const group of hint.groups)
        expect(workingOf(group.map((square) => board.tiles[square]!))).not.toBeNull();
      const { states, refusal } = playOut(state, [parseMove(hint.move)]);
      expect(refusal).toBeNull();
      state = states[1]!;
    }
    expect(state).toMatchObject({ over: 'won', shifts: par });
  },
);

test('a hint says when nothing clears the board', () => {
  expect(miniHint(parseMini('6D AC 2H! / 7H 9S 3D! / 5H 8S 4S!'))).toEqual({ kind: 'impossible' });
});
