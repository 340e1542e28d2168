import { expect, test } from 'vitest';
import { apply } from '../../../../src/engine/board/game.ts';
import { parseMove } from '../../../../src/engine/board/notation.ts';
import { parseMini } from '../../../../src/engine/mini/rules.ts';
import { OVER_PAR, PUZZLE, type SmallBoard } from '../../../../src/ui/screens/help/mini-examples.ts';
import { targets } from '../../../../src/worker/solver.ts';

const parse = (board: SmallBoard) => parseMini(board.map((row) => row.join(' ')).join(' / '));

function play(...moves: string[]) {
  return moves.reduce((state, move) => {
    const outcome = apply(state, parseMove(move));
    if (!outcome.ok) throw new Error(outcome.refusal);
    return outcome.state;
  }, parse(PUZZLE.before));
}

test('the help’s puzzle is cleared as it shows', () => {
  expect(play('Da').board).toEqual(parse(PUZZLE.after).board);
  const cleared = play('Da', 'a1-a2-a3-b3-b2', 'b1-c1-c2-c3');
  expect([cleared.over, cleared.melds[0]!.tiles]).toEqual(['won', PUZZLE.meld]);
});

test('the help gives the medals’ real distances from par', () => {
  const { gold, silver, crown } = targets({ mode: 'mini', id: 'mon', tight: false }, () => {});
  expect({ gold: gold - crown, silver: silver - crown }).toEqual(OVER_PAR);
});
