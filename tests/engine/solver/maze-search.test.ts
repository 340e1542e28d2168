import { expect, test } from 'vitest';
import { judge } from '../../../src/engine/board/game.ts';
import { GATES } from '../../../src/engine/board/keys.ts';
import { meldAt } from '../../../src/engine/board/meld.ts';
import { FULL_SHAPE } from '../../../src/engine/board/shape.ts';
import { shifted, shiftsOf } from '../../../src/engine/board/shift.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { MazeSearch } from '../../../src/engine/solver/maze-search.ts';

test('a meld opens a gate in the search exactly when the rules would bank it', () => {
  const dealt = dealGame({ mode: 'maze', id: '2026-12-25', tight: false });
  const search = new MazeSearch(dealt);
  const refusals = new Set();
  for (const shift of shiftsOf(FULL_SHAPE)) {
    const state = { ...dealt, board: shifted(FULL_SHAPE, dealt.board, shift)! };
    for (const found of search.startNode(state).melds) {
      const gates = [...Array(GATES).keys()];
      const meld = meldAt(state.board, found.path)!;
      const byRules = gates.map(
        (gate) => judge({ ...state, melds: Array(gate).fill(meld) }, found.path).refusal,
      );
      expect(gates.map((gate) => search.opens(found, gate))).toEqual(
        byRules.map((refusal) => refusal === null),
      );
      for (const refusal of byRules) refusals.add(refusal);
    }
  }
  expect(refusals).toEqual(new Set([null, 'not-the-key', 'gate-in-the-way']));
});
