import { expect, test } from 'vitest';
import { EMPTY_INDEX, withResults } from '../../../src/daily/result-index.ts';
import type { GameName } from '../../../src/games/types.ts';
import { maze } from '../../../src/ui/games/maze.tsx';
import { measuredAgainstPar } from '../../../src/ui/games/par.ts';
import { resultOn } from '../../daily/results.ts';

const { briefText, charted, figures } = measuredAgainstPar({ bottomOfChart: 8 });

function briefsOf(game: GameName, endings: readonly object[]) {
  const results = endings.map((ending, place) => resultOn(game, place + 1, ending));
  return withResults(EMPTY_INDEX, results)[game];
}

test.each([
  ['maze', { shifts: 4, par: 4 }, 'At par', 0],
  ['maze', { shifts: 7, par: 4 }, '3 over par', 3],
  ['maze', { shifts: 4, par: 5 }, 'At par', 0],
  ['maze', { shifts: 7 }, 'Won', undefined],
  ['maze', { shifts: 4, par: 4, won: false }, 'Gave up', undefined],
  ['mini', { shifts: 4, par: 3 }, '1 over par', 1],
  ['mini', { shifts: 0, score: 0, cleared: false }, 'Gave up', undefined],
] as const)('a %s of %j reads “%s”, and is charted at %s', (game, ending, text, distance) => {
  const briefs = briefsOf(game, [ending]);
  expect(briefs.map(briefText)).toEqual([text]);
  expect(briefs.map(charted)).toEqual([distance]);
});

test('the statistics lead with the distance from par, of the games that have one', () => {
  const wins = [4, 6, 30].map((shifts) => ({ shifts, par: 4 }));
  const withoutDistance = [{ shifts: 9 }, { shifts: 4, par: 4, won: false }];
  expect(figures(briefsOf('maze', [...wins, ...withoutDistance]))).toEqual([
    ['Typically over par', 2],
    ['At par', 1],
    ['Cleared', 4],
  ]);
});

test('with nothing cleared there is no typical distance', () => {
  expect(figures(briefsOf('mini', [{ cleared: false }]))).toEqual([
    ['At par', 0],
    ['Cleared', 0],
  ]);
});

test.each([
  [2, 570, undefined, 'Your friend: 2 shifts'],
  [2, 570, 'ahead', 'You beat your friend’s 2 shifts!'],
  [2, 570, 'level', 'You matched your friend’s 2 shifts.'],
  [45, 0, 'level', 'You matched your friend’s 0.'],
] as const)(
  'a friend’s maze of %i shifts and %i points, compared as %s, reads “%s”',
  (shifts, score, comparison, text) => {
    expect(maze.challengeText({ game: 'maze', shifts, score, gates: 6, won: true }, comparison)).toBe(text);
  },
);
