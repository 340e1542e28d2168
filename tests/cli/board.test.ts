import { expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verbs.ts';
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
