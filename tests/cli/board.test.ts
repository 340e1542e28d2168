import { describe, expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verbs.ts';
import { FULL_SHAPE } from '../../src/engine/board/shape.ts';
import { formatBoard } from '../../src/engine/board/text.ts';
import { boardWith } from '../engine/board/support.ts';
import { casesFor } from './cases.ts';

const ask = (verb: string, request: object) => VERBS[verb]!.answer(request);

const id = '2026-12-25';

test('meld agrees with the referee', () => {
  for (const { ask: request, answer } of casesFor('meld'))
    expect(ask('meld', request), request.tiles).toMatchObject(answer);
});

test('play agrees with the referee', () => {
  for (const { ask: request, answer } of casesFor('play')) expect(ask('play', request)).toMatchObject(answer);
});

test.each(['rummy', 'maze'])('an id plays %s as its deal written out does', (mode) => {
  const moves = ['R3', 'Uc', 'a2-a1-b1'];
  const answer = ask('play', { mode, id, moves });
  expect(answer).toMatchObject({ shifts: 2, refusedAt: 2, refusal: 'broken-path' });
  expect(ask('play', { mode, ...ask('deal', { id }), moves })).toEqual(answer);
});

test.each([
  ['deal', {}, '"id" is missing'],
  ['deal', { id: 7 }, '"id": Invalid type'],
  ['deal', { id: '2025-12-31' }, '"2025-12-31" is neither a date'],
  ['meld', { tiles: '8H 9H 10H' }, '"10H" is not a tile'],
  ['play', { mode: 'chess', id, moves: [] }, '"mode"'],
  ['play', { mode: 'rummy', id }, '"moves" is missing'],
  ['play', { mode: 'rummy', id, moves: ['end', 'end', 'R13'] }, '"R13" is not a move'],
  ['play', { mode: 'rummy', moves: [] }, '"board" is missing'],
  ['play', { mode: 'rummy', id, board: '', moves: [] }, 'one or the other'],
  ['play', { mode: 'maze', board: '', gates: [], moves: [] }, '"passages" is missing'],
])('%s names the fault in %j', (verb, request, message) => expect(() => ask(verb, request)).toThrow(message));

describe('a score too great to be exact is refused', () => {
  const goldSet = (golds: number) => `7S ${'x3 '.repeat(golds)}7H`;

  test('by meld, and not before', () => {
    expect(ask('meld', { tiles: goldSet(27) })).toMatchObject({ score: Number(29n * 7n * 3n * 3n ** 27n) });
    expect(() => ask('meld', { tiles: goldSet(28) })).toThrow('too much gold');
    expect(() => ask('meld', { tiles: goldSet(700) })).toThrow('too much gold');
  });

  // One corridor of gold winds down the board between two sevens.
  const locked = '2C! '.repeat(9);
  const gold = 'x3 '.repeat(9);
  const rows = [`7S ${gold}`, `${locked}x3`, `${gold}x3`, `x3 ${locked}`, `${gold}7H`].map((row) =>
    row.trim(),
  );
  const board = formatBoard(FULL_SHAPE, boardWith(rows));

  test('by play, once that meld is banked', () => {
    const across = (row: number) => [...'abcdefghij'].map((column) => `${column}${row}`);
    const bank = [...across(2), 'j3', ...across(4).reverse(), 'a5', ...across(6)].join('-');
    expect(ask('play', { mode: 'rummy', board, moves: [] })).toMatchObject({ score: 0 });
    expect(() => ask('play', { mode: 'rummy', board, moves: [bank] })).toThrow('too much gold');
  });

  test('by solve', () => expect(() => ask('solve', { mode: 'rummy', board })).toThrow('too much gold'));
});
