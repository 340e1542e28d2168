import { expect, test } from 'vitest';
import { VERBS } from '../../src/cli/verbs.ts';
import { FULL_SHAPE } from '../../src/engine/board/shape.ts';
import { formatBoard } from '../../src/engine/board/text.ts';
import { boardWith } from '../engine/board/support.ts';
import { casesFor } from './cases.ts';

const ask = (verb: string, request: object) => VERBS[verb]!.answer({ mode: 'twist', ...request });

function solved(request: object) {
  const { moves, score } = ask('solve', request) as { moves: string[]; score: number };
  expect(ask('play', { ...request, moves })).toMatchObject({ over: true, refusedAt: null, score });
  return score;
}

const id = '2026-12-23';

test('play agrees with the referee', () => {
  for (const { ask: request, answer } of casesFor('twist-play'))
    expect(ask('play', request)).toMatchObject(answer);
});

test('an id plays as its deal written out does', () => {
  const deal = ask('deal', { id }) as { board: string };
  expect(deal).toEqual({ twist: 'rocks', board: expect.any(String) });
  expect(deal.board.match(/!/g)).toHaveLength(20);
  const moves = ['R3', 'Uc', 'end'];
  const answer = ask('play', { id, tight: false, moves });
  expect(answer).toMatchObject({ score: 13 * 8, shifts: 2, over: true });
  expect(ask('play', { ...deal, moves })).toEqual(answer);
});

test.each([
  ['deal', { id, tight: true }, 'Twist has no Tight'],
  ['deal', { id, mode: 'twisted' }, '"mode"'],
  ['deal', { id: 'Sets' }, '"Sets" is neither a date'],
  ['play', { id, tight: true, moves: [] }, 'Twist has no Tight'],
  ['play', { board: '', moves: [] }, '"twist" is missing'],
  ['play', { twist: 'six', moves: [] }, '"board" is missing'],
  ['play', { twist: 'seven', board: '', moves: [] }, '"twist": Invalid type'],
  ['play', { twist: 'six', id, moves: [] }, 'one or the other'],
  ['play', { mode: 'rummy', twist: 'six', id, moves: [] }, '"twist" is for the mode "twist"'],
  ['solve', { id, tight: true }, 'Twist has no Tight'],
])('%s names the fault in %j', (verb, request, message) => expect(() => ask(verb, request)).toThrow(message));

test.each([
  ['six', [], 6 * 8],
  ['six', ['AS QS KS'], 78 + 5 * 8],
  ['thrift', ['AS QS KS'], 20 * 100],
  ['sets', ['QS KS AS'], 12 * 8],
])('solve finds the best game of %s with %j', (twist, rows, score) => {
  expect(solved({ twist, board: formatBoard(FULL_SHAPE, boardWith(rows)) })).toBe(score);
});

test("solve beats the referee's beam", () => {
  const [{ ask: request, baseline }] = casesFor('twist-baseline');
  expect(solved(request)).toBeGreaterThan(baseline);
});
