import { expect, test } from 'vitest';
import { formatMove, isCorner, parseMove } from '../../../src/engine/board/notation.ts';
import { startGame } from '../../../src/engine/board/state.ts';
import { chanceFrom } from '../../../src/engine/cards/chance.ts';
import { carve } from '../../../src/engine/maze/carve.ts';
import { MAZE } from '../../../src/engine/maze/rules.ts';
import { isTooEasy } from '../../../src/engine/maze/too-easy.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { shortestWin } from '../../../src/engine/solver/par.ts';
import { banksFirst, replayed } from '../../../src/engine/solver/replay.ts';
import { finish } from '../../../src/engine/solver/search.ts';
import { plainPar } from '../../bench/plain.ts';
import { mazeWith, played, SIX_BANKS, SIX_KEYS } from '../board/support.ts';

/** A maze as it is carved, before the dealer has had its say, with one square in `lockOneIn` locked. */
function rawMaze(seed: number, lockOneIn = 0) {
  const chance = chanceFrom(`raw-${seed}`);
  const { tiles } = dealGame({ mode: 'rummy', id: `raw-${seed}`, tight: false }).board;
  const locked = tiles.map((_, square) => lockOneIn > 0 && !isCorner(square) && chance(lockOneIn) === 0);
  return startGame(MAZE, { tiles, locked }, carve(chance));
}

/** Enough to try every line of two shifts, and no more. */
const TWO_DEEP = { widths: [], steps: 600_000 };

test('its short cuts lose no win that the plain search finds, among locked squares too', () => {
  const pars = Array.from({ length: 4 }, (_, seed) => {
    const state = rawMaze(seed, seed % 2 === 0 ? 0 : 25);
    const win = finish(shortestWin(state, TWO_DEEP));
    const par = win && win.shifts <= 2 ? win.shifts : null;
    expect(par).toBe(plainPar(state, 2));
    return par;
  });
  expect(pars).toEqual(expect.arrayContaining([2, null]));
});

test('the dealer and the solver agree on which mazes are too easy', () => {
  const answers = Array.from({ length: 30 }, (_, seed) => {
    const state = rawMaze(seed);
    const win = finish(shortestWin(state, { widths: [], steps: 30_000 }));
    const tooEasy = isTooEasy(state.board, state.maze!);
    expect(tooEasy).toBe(win !== null && win.shifts < 2);
    return tooEasy;
  });
  expect(answers).toContain(true);
});

test('a key is banked early when only its locks make the shift work', () => {
  // The fourth jack reaches i2, next to the other three, only by hopping over the first key.
  const rows = ['KD JC 2S 3H 4D 9C! 9C! 9C! 7D', '5S 5H 5D 9C! 9C! 9C! JS JH JD'];
  const state = mazeWith([...rows, '6S 7H 8D 9C', '8H ** TS', 'QS x2 QH']);
  const { moves, shifts } = finish(shortestWin(state))!;
  const { moveList, state: end } = replayed(state, moves);
  expect([shifts, end.over, moveList[0]]).toEqual([1, 'won', 'c2-d2-e2']);
  expect(moveList).toContain('R2');
});

test('a win is called proven only if the budget ruled out every shorter one', () => {
  const state = dealGame({ mode: 'maze', id: '2026-01-12', tight: false });
  expect(finish(shortestWin(state))).toMatchObject({ shifts: 4, proven: true });
  expect(finish(shortestWin(state, { widths: [30], steps: 300_000 }))).toMatchObject({ proven: false });
});

test('it goes on from the gates that are open', () => {
  const state = played(mazeWith(SIX_KEYS), SIX_BANKS.slice(0, 4));
  const win = finish(shortestWin(state))!;
  expect(win).toMatchObject({ shifts: 0, proven: true, moves: { length: 2 } });
});

test('a maze with too few tiles for all its keys has no win', () => {
  expect(finish(shortestWin(mazeWith(['KS KH KD x2', 'QS JS TS']), TWO_DEEP))).toBeNull();
  expect(finish(shortestWin(mazeWith(['2S 5H 9D'])))).toBeNull();
});

test('a line banks each meld as soon as it stands, and keeps their order', () => {
  const moves = 'R2 R3 R9 a3-b3-c3 a2-b2-c2 a9-b9-c9'.split(' ').map(parseMove);
  expect(banksFirst(moves).map(formatMove).join(' ')).toBe('R2 R3 a3-b3-c3 a2-b2-c2 R9 a9-b9-c9');
});
