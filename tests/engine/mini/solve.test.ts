import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deadEndOf } from '../../../src/engine/mini/dead-end.ts';
import { parseMini } from '../../../src/engine/mini/rules.ts';
import { shortestClearing } from '../../../src/engine/mini/solve.ts';
import { plainPar } from './exhaustive.ts';
import { anyEndgame, anyScrambled, EXAMPLE, shiftsToClear } from './support.ts';

/** The solver's par, once its line has been played through the rules. */
function solvedPar(start, limits = {}) {
  const solution = shortestClearing(start, limits);
  expect(solution.kind).not.toBe('unsettled');
  if (solution.kind !== 'cleared') return null;
  expect(shiftsToClear(start, solution.moves)).toBe(solution.shifts);
  return solution.shifts;
}

test('par is that of a plain exhaustive search, with early banks and without', () => {
  let helpedByEarlyBank = 0;
  fc.assert(
    fc.property(anyScrambled, (start) => {
      const par = solvedPar(start);
      const latePar = solvedPar(start, { earlyBanks: false, mostShifts: 2 });
      expect(par).toBe(plainPar(start, 2));
      expect(latePar).toBe(plainPar(start, 2, false));
      if (par !== latePar) helpedByEarlyBank++;
    }),
    { numRuns: 30 },
  );
  expect(helpedByEarlyBank).toBeGreaterThan(3);
}, 60_000);

test('among locks, par is that of an exhaustive search, and no dead end can be cleared', () => {
  const pars = new Set();
  const deadEnds = new Set();
  fc.assert(
    fc.property(anyEndgame, (start) => {
      const par = plainPar(start, Infinity);
      const deadEnd = deadEndOf(start);
      expect(solvedPar(start)).toBe(par);
      if (deadEnd) expect(par).toBeNull();
      pars.add(par);
      deadEnds.add(deadEnd?.kind);
    }),
    { numRuns: 150 },
  );
  expect([...pars]).toEqual(expect.arrayContaining([null, 0, 1, 2]));
  expect(deadEnds).toEqual(new Set([undefined, 'pocket', 'ranks']));
}, 60_000);

test.each([
  ['a set that ★ keeps from being cut in two', '5S 5H ** / 5S 5D 5C / 2S! 2S! 2S!', 0],
  ['a run of thirteen', 'AS 2S 3S 4S 5S / TS 9S 8S 7S 6S / JS QS KS 2H! 2H!', 0],
  ['K-A-2, which is no run', 'KS AS 2S / 5S! 5S! 5S! / 5S! 5S! 5S!', null],
  ['a T of squares, which no path fills', '5S 5H 5D / 2S! 5C 2S! / 2S! 2S! 2S!', null],
])('%s', (_, board, par) => {
  expect(solvedPar(parseMini(board))).toBe(par);
});

test('a search that runs out of steps says so', () => {
  expect(shortestClearing(parseMini(EXAMPLE), { steps: 10 })).toEqual({ kind: 'unsettled' });
});
