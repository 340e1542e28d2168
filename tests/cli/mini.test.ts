import { expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verbs.ts';
import { EXAMPLE } from '../engine/mini/support.ts';
import { casesFor } from './cases.ts';

const miniVerb = (verb: string) => (request: object) => VERBS[verb]!.answer({ mode: 'mini', ...request });
const dealMini = miniVerb('deal');
const playMini = miniVerb('play');
const solveMini = miniVerb('solve');

test('play agrees with the referee', () => {
  for (const { ask, answer } of casesFor('mini-play')) expect(playMini(ask)).toMatchObject(answer);
});

test("solve clears each board in the referee's par", () => {
  for (const { ask, answer } of casesFor('mini-solve')) {
    const solved = solveMini(ask) as { moves: string[] };
    expect(solved).toMatchObject(answer);
    const played = playMini({ ...ask, moves: solved.moves });
    expect(played).toMatchObject({ cleared: true, shifts: answer.shifts, refusedAt: null });
  }
}, 60_000);

test('an id stands in place of its board', () => {
  const { board, par } = dealMini({ id: 'sat' }) as { board: string; par: number };
  expect(board.split(' / ').map((row) => row.split(' ').length)).toEqual([4, 4, 4, 4, 4]);
  expect(playMini({ id: 'sat', moves: [] })).toMatchObject({ board, over: false });
  expect(solveMini({ id: 'sat' })).toMatchObject({ shifts: par, proven: true });
});

test('a board that cannot be cleared is given up', () => {
  const board = '2S 4S 6S / 8S TS QS / 2H 4H 6H';
  expect(solveMini({ board })).toMatchObject({ moves: ['end'], proven: false, outcome: 'impossible' });
});

test('a board with every tile locked is cleared already', () => {
  const board = EXAMPLE.replace(/\w\w/g, '$&!');
  expect(playMini({ board, moves: [] })).toMatchObject({ over: true, cleared: true });
  expect(solveMini({ board })).toMatchObject({ moves: [], shifts: 0, proven: true });
});

test.each(['R4', 'Dd', 'c1-d1-e1', 'j10-j11-j12'])('%s, beyond the edge, is refused', (move) => {
  expect(playMini({ board: EXAMPLE, moves: ['Da', move] })).toMatchObject({ shifts: 1, refusedAt: 1 });
});

test.each([
  [{ board: EXAMPLE, tight: true }, 'Mini has no Tight mode'],
  [{ board: EXAMPLE.replace('9S', 'x2') }, 'no gold, but b2 is x2'],
  [{ board: '2S 3S 4S / 2H 3H 4H' }, '3 to 5 rows, not 2'],
  [{ board: '2S 3S 4S 5S 6S 7S / 2H / 2D' }, '3 to 5 columns, not 6'],
  [{ board: `${EXAMPLE} 5S` }, 'row 3 has 4 squares, not 3'],
  [{ board: EXAMPLE.replace('6D', '..') }, 'a1 is not a cut corner'],
  [{ board: EXAMPLE, id: 'mon' }, 'one or the other'],
  [{ id: '2025-12-31' }, 'neither a date'],
  [{}, '"board" is missing'],
])('%j is an error', (request, cause) => {
  expect(() => playMini({ ...request, moves: [] })).toThrow(cause);
  expect(() => solveMini(request)).toThrow(cause);
});
