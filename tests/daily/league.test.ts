import { expect, test } from 'vitest';
import { disclosureOf, standings, weekOf } from '../../src/daily/league.ts';
import type { Medal } from '../../src/games/types.ts';

test.each([
  ['2026-12-21', '2026-12-21', '2026-12-27'],
  ['2026-12-27', '2026-12-21', '2026-12-27'],
  ['2027-01-01', '2026-12-28', '2027-01-03'],
  ['2026-01-01', '2025-12-29', '2026-01-04'],
])('the week of %s runs from %s to %s', (day, monday, sunday) => {
  const week = weekOf(day);
  expect([week.length, week[0], week.at(-1)]).toEqual([7, monday, sunday]);
});

test('players are ranked on points, then on the better medals, and share a place when level', () => {
  const medals: Record<string, Medal[]> = {
    none: [],
    silvers: ['silver', 'silver'],
    crown: ['crown'],
    many: ['bronze', 'bronze', 'gold'],
    twin: ['silver', 'silver'],
    last: ['bronze'],
  };
  const table = standings(Object.keys(medals), (player) => medals[player]!);
  expect(table.map(({ place, player, points }) => [place, player, points])).toEqual([
    [1, 'many', 5],
    [2, 'crown', 4],
    [3, 'silvers', 4],
    [3, 'twin', 4],
    [5, 'last', 1],
    [undefined, 'none', 0],
  ]);
  expect(table[0]!.tally).toEqual([0, 1, 0, 2]);
});

test.each([
  ['2026-12-25', true, 'all'],
  ['2026-12-25', false, 'nothing'],
  ['2026-12-26', false, 'nothing'],
  ['2026-12-24', false, 'medal'],
])('on the 25th, of a friend’s game of %s, played here: %s, the player sees %s', (day, hasPlayed, seen) => {
  expect(disclosureOf(day, hasPlayed, '2026-12-25')).toBe(seen);
});
