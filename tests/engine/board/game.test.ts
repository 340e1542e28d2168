import { describe, expect, test } from 'vitest';
import { canBank, judge, scoreOf } from '../../../src/engine/board/game.ts';
import { mazeWith, played, refusalOf, rummyWith, SIX_BANKS, SIX_KEYS } from './support.ts';

const idle = (shifts: number, row = 3) => Array<string>(shifts).fill(`R${row}`);

describe('Rummy', () => {
  const state = rummyWith(['8H x3 TS 4D', 'KC 2D']);

  test('unspent shifts pay only at the finish', () => {
    const banked = played(state, ['R3', 'a2-b2-c2']);
    expect(scoreOf(banked)).toBe(75);
    expect(scoreOf(played(banked, ['end']))).toBe(75 + 39 * 8);
  });

  test('with the shifts gone melds still bank, and the last one ends the game', () => {
    const spent = played(state, idle(40));
    expect(spent.over).toBeNull();
    expect(refusalOf(spent, 'R3')).toBe('no-shifts-left');
    expect(played(spent, ['c2-b2-a2']).over).toBe('played-out');
  });

  test('the fortieth shift ends a game that has no meld', () => {
    expect(played(state, ['a2-b2-c2', ...idle(39)]).over).toBeNull();
    expect(played(state, ['a2-b2-c2', ...idle(40)]).over).toBe('played-out');
  });

  test.each([
    ['a2-b2', 'too-short'],
    ['a2-c2', 'broken-path'],
    ['a2-b2-a2', 'broken-path'],
    ['a2-a1-b1', 'broken-path'],
    ['a2-b3-c2', 'broken-path'],
    ['d2-e2', 'square-is-locked'],
    ['b2-c2-d2', 'ends-on-stand-in'],
    ['a2-a3-b3', 'not-a-meld'],
  ])('%s is refused as %s', (move, refusal) => expect(refusalOf(state, move)).toBe(refusal));

  test('a trace does not wrap round the edge', () => {
    expect(refusalOf(rummyWith(['5S 6S 2C 2D 9C 9D KC KD 2H 4S']), 'j2-a2-b2')).toBe('broken-path');
  });

  test.each(['R3', 'a2-b2-c2', 'end'])('%s is refused after the end', (move) => {
    expect(refusalOf(played(state, ['end']), move)).toBe('game-over');
  });

  test('Tight takes two stand-ins and not three, and ends without them', () => {
    expect(refusalOf(rummyWith(['5S ** x2 8S'], true), 'a2-b2-c2-d2')).toBeNull();
    const rows = ['5S ** x2 ** 9S', 'KC KC! KC! KC! KC! 2D'];
    expect(refusalOf(rummyWith(rows, true), 'a2-b2-c2-d2-e2')).toBe('too-many-stand-ins');
    expect(played(rummyWith(rows, true), idle(40)).over).toBe('played-out');
    expect(played(rummyWith(rows), idle(40)).over).toBeNull();
  });
});

describe('Maze', () => {
  const state = mazeWith([...SIX_KEYS, 'KC 2D']);

  test('six keys in order win it, for 600 less 15 a shift', () => {
    const won = played(state, [...idle(2, 8), ...SIX_BANKS]);
    expect([won.over, scoreOf(won)]).toEqual(['won', 570]);
  });

  test('shifts have no cap, and the score stops at 0', () => {
    const won = played(state, [...idle(45, 8), ...SIX_BANKS]);
    expect([won.over, scoreOf(won)]).toEqual(['won', 0]);
  });

  test('giving up scores 0', () => expect(scoreOf(played(state, ['end']))).toBe(0));

  test.each([
    [1, '5S 6S 7S'],
    [2, '5S 6S 7S'],
    [2, '5S 5H 5D 5C'],
    [3, 'KS KH KD'],
    [4, '9S 9H 9D'],
    [4, '5S 6S 7S 8S'],
    [5, 'QS KH AD'],
  ])('with %i gates open, %s is not the key', (opened, tiles) => {
    const before = played(mazeWith([...SIX_KEYS.slice(0, opened), tiles]), SIX_BANKS.slice(0, opened));
    const path = tiles.split(' ').map((_, column) => (opened + 1) * 10 + column);
    expect(judge(before, path)).toMatchObject({ refusal: 'not-the-key', meld: { path } });
    expect(canBank(before)).toBe(false);
  });

  test('a meld worth exactly 60 opens the last gate', () => {
    const rows = [...SIX_KEYS.slice(0, 5), 'TS TH TD TC'];
    expect(played(mazeWith(rows), [...SIX_BANKS.slice(0, 5), 'a7-b7-c7-d7']).over).toBe('won');
  });

  test('a wall stops a trace before it is long enough to judge', () => {
    expect(refusalOf(state, 'a2-a3')).toBe('wall-in-the-way');
  });

  test('a gate stops a trace until it is open', () => {
    const locked = state.board.locked.map((isLocked, square) => isLocked && square > 9);
    const start = { ...state, board: { ...state.board, locked } };
    expect(refusalOf(start, 'b1-c1')).toBe('gate-in-the-way');
    expect(refusalOf(played(start, SIX_BANKS.slice(0, 1)), 'b1-c1-d1')).toBe('gate-in-the-way');
    expect(refusalOf(played(start, SIX_BANKS.slice(0, 2)), 'b1-c1-d1')).toBe('not-the-key');
  });
});
