import { expect, test } from 'vitest';
import { formatMove } from '../../../src/engine/board/notation.ts';
import type { BoardState } from '../../../src/engine/board/state.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { hintFor } from '../../../src/engine/solver/hint.ts';
import { shortestWin } from '../../../src/engine/solver/par.ts';
import { finish } from '../../../src/engine/solver/search.ts';
import { mazeWith, played, rummyWith } from '../board/support.ts';

const hint = (state: BoardState) => finish(hintFor(state));

/** Makes only the hint's first move, as a player does who asks again after every one. */
function followed(state: BoardState) {
  const { look, shifts, meld } = hint(state)!;
  const moves = [...shifts, formatMove({ kind: 'bank', path: meld.path })];
  expect(played(state, moves).melds.at(-1)).toEqual(meld);
  expect(look.map((square) => state.board.tiles[square])).toEqual(meld.tiles);
  return played(state, moves.slice(0, 1));
}

test('it says where the tiles are, how to shift them and what to trace', () => {
  expect(hint(rummyWith(['QS KS 4D', 'KC! KC! AS']))).toMatchObject({
    look: [10, 11, 22],
    shifts: { length: 1 },
    meld: { tiles: ['QS', 'KS', 'AS'], score: 78 },
  });
});

test('it asks for no shift that is not there to spend', () => {
  const spent = played(rummyWith(['QS KS 4D 5D 6D', 'KC! KC! AS', '9C 2D']), Array(40).fill('R4'));
  expect(hint(spent)).toMatchObject({ shifts: [], meld: { score: 30 } });
});

test.each([
  [['3S AH 2D'], 1],
  [['AS 2H 9C', 'KC! KC! 7D 3D'], 2],
])('a meld that does not pay for its shifts is shown if there is no other: %j', (rows, shifts) => {
  expect(hint(rummyWith(rows))).toMatchObject({ shifts: { length: shifts }, meld: { score: 6 } });
});

test('there is no hint where the nearest meld is three shifts away', () => {
  expect(hint(rummyWith(['AS 2H 9C', 'KC! KC! 7D JD 3D QH 7S']))).toBeNull();
});

test('following Rummy hints keeps banking melds', () => {
  let state = dealGame({ mode: 'rummy', id: 'hints', tight: true });
  for (let move = 0; move < 8; move++) state = followed(state);
  expect(state.melds.length).toBeGreaterThanOrEqual(2);
});

test('following maze hints wins in the fewest shifts, even after a false start', () => {
  let state = played(dealGame({ mode: 'maze', id: 'hints', tight: false }), ['R3']);
  const { shifts } = finish(shortestWin(state))!;
  for (let move = 0; move < shifts + 6; move++) state = followed(state);
  expect(state).toMatchObject({ over: 'won', shifts: shifts + 1 });
  expect(hint(state)).toBeNull();
});

test('a lost maze has no hint', () => expect(hint(mazeWith(['2S 3S 4S']))).toBeNull());
