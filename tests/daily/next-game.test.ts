import { expect, test } from 'vitest';
import { nextGame } from '../../src/daily/next-game.ts';
import { EMPTY_INDEX, withResults } from '../../src/daily/result-index.ts';
import { GAME_NAMES, type GameName } from '../../src/games/types.ts';
import { resultOn } from './results.ts';

const DAY = 9;

const playedOn = (day: number, games: readonly GameName[]) =>
  withResults(
    EMPTY_INDEX,
    games.map((game) => resultOn(game, day)),
  );

test('a day starts with its shortest game, whatever was played the day before', () => {
  expect(nextGame(playedOn(DAY - 1, GAME_NAMES), DAY)).toBe('mini');
});

test('a result leads onward, past what is played, and round to what was skipped', () => {
  expect(nextGame(playedOn(DAY, ['rummy']), DAY, 'rummy')).toBe('twist');
  expect(nextGame(playedOn(DAY, ['rummy', 'twist']), DAY, 'rummy')).toBe('maze');
  expect(nextGame(playedOn(DAY, ['mini', 'maze', 'table']), DAY, 'maze')).toBe('rummy');
});

test('practice leads to the same game’s daily deal', () => {
  expect(nextGame(playedOn(DAY, ['mini']), DAY, 'maze')).toBe('maze');
});

test.each(GAME_NAMES)('from %s, following the offers plays each game once', (first) => {
  const played: GameName[] = [];
  let game: GameName | undefined = first;
  while (game && played.length <= GAME_NAMES.length) {
    played.push(game);
    game = nextGame(playedOn(DAY, played), DAY, game);
  }
  expect(played.toSorted()).toEqual(GAME_NAMES.toSorted());
});

test('a game that was given up is not offered again', () => {
  expect(nextGame(withResults(EMPTY_INDEX, [resultOn('mini', DAY, { cleared: false })]), DAY)).toBe('rummy');
});
