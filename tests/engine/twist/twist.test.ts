import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { judge, scoreOf } from '../../../src/engine/board/game.ts';
import { formatMove, isStandIn, parseSquares } from '../../../src/engine/board/notation.ts';
import { formatBoard } from '../../../src/engine/board/text.ts';
import { viewOf } from '../../../src/engine/board/view.ts';
import { dealGame } from '../../../src/engine/modes/deal.ts';
import { TWISTS, twistOf } from '../../../src/engine/twist/notation.ts';
import { firstDays } from '../../bench/measure.ts';
import { banksIn, played, refusalOf, rummyWith, twistWith } from '../board/support.ts';

const dealt = (id: string) => dealGame({ mode: 'twist', id, tight: false });

describe('the twist of an id', () => {
  test('a date plays its weekday, over leap days and centuries', () => {
    for (const id of [...firstDays(1200), '2100-02-28', '2100-03-01', '2400-02-29', '9999-12-31']) {
      expect(twistOf(id), id).toBe(TWISTS[(new Date(id).getUTCDay() + 6) % 7]);
    }
  });

  test.each(TWISTS)('a practice id may name %s', (twist) => {
    expect([twist, `${twist}-`, `${twist}-rows-k3x9`].map(twistOf)).toEqual([twist, twist, twist]);
  });

  test('any other id may get any twist, even one that only begins like a name', () => {
    const twists = Array.from({ length: 60 }, (_, seed) => twistOf(`sets${seed}`));
    expect(new Set(twists)).toEqual(new Set(TWISTS));
  });
});

/** Players' saves and links rest on these digests: never renew them. */
test.each([
  ['a year of days', firstDays(365), 'd85d3425fd60e9d9'],
  [
    'practice ids',
    Array.from({ length: 40 }, (_, seed) => [`deal-${seed}`, `rocks-${seed}`]).flat(),
    '9be5e0f943d73874',
  ],
])('%s deal the twists and boards that they always have', (_, ids, pinned) => {
  const hash = createHash('sha256');
  for (const id of ids) {
    const { rules, board } = dealt(id);
    hash.update(`${twistOf(id)} ${formatBoard(rules.shape, board)}\n`);
  }
  expect(hash.digest('hex').slice(0, 16)).toBe(pinned);
});

test.each(firstDays(14))("%s deals Rummy's tiles, with twenty cards as rocks on a Wednesday", (id) => {
  const { tiles, rocks } = viewOf(dealt(id));
  expect(tiles).toEqual(dealGame({ mode: 'rummy', id, tight: false }).board.tiles);
  expect(rocks).toHaveLength(twistOf(id) === 'rocks' ? 20 : 0);
  expect(rocks.filter((square) => isStandIn(tiles[square]!))).toEqual([]);
});

test('banked squares do not become rocks', () => {
  const start = dealt('rocks');
  const view = viewOf(played(start, [formatMove(banksIn(start)[0]!)]));
  expect(view.melds).toHaveLength(1);
  expect(view.rocks).toEqual(viewOf(start).rocks);
});

test.each([
  ['8H x2 x3 JS', 3, [1], 149],
  ['8H x2 x2 JS', 2, [2], 99],
  ['8H ** x2 JS', 2, [], 99],
  ['8H ** ** JS', 1, [], 50],
])('only the highest gold of %s counts', (tiles, gold, uncountedGold, score) => {
  const { meld } = judge(twistWith('six', [tiles]), parseSquares('a2-b2-c2-d2')!);
  expect(meld).toMatchObject({ gold, uncountedGold, score });
});

test('in Rummy all of it counts', () => {
  const { meld } = judge(rummyWith(['8H x2 x3 JS']), parseSquares('a2-b2-c2-d2')!);
  expect(meld).toMatchObject({ gold: 6, uncountedGold: [] });
});

const ROWS = ['5S 6H 7D', '9S 9H 9D', '2H 3H 4H', '8H ** x2 ** QS'];

test.each([
  ['sets', 'a2-b2-c2', 'only-sets-bank'],
  ['sets', 'a3-b3-c3', null],
  ['flush', 'a2-b2-c2', 'only-flushes-bank'],
  ['flush', 'a3-b3-c3', 'only-flushes-bank'],
  ['flush', 'a4-b4-c4', null],
  ['rows', 'Ua', 'only-rows-slide'],
  ['rows', 'Da', 'only-rows-slide'],
  ['rows', 'L2', null],
  ['six', 'a5-b5-c5-d5-e5', 'too-many-stand-ins'],
] as const)('in %s, the refusal of %s is %s', (twist, move, refusal) => {
  expect(refusalOf(twistWith(twist, ROWS), move)).toBe(refusal);
});

test('the third meld ends the game of three, and unspent shifts still pay', () => {
  const two = played(twistWith('three', ROWS), ['a2-b2-c2', 'a3-b3-c3']);
  const three = played(two, ['a4-b4-c4']);
  expect([two.over, three.over, scoreOf(three)]).toEqual([null, 'last-meld', 18 + 27 + 18 + 10 * 8]);
});

test('the view gives the limits as plain values, which can cross from the worker', () => {
  const limitsOf = (id: string) => structuredClone(viewOf(dealt(id))).limits;
  expect(limitsOf('thrift')).toEqual({
    shiftBudget: 20,
    unspentShiftPay: 100,
    directions: ['L', 'R', 'U', 'D'],
    mostStandIns: 2,
    mostMelds: Infinity,
    meldsAllowed: 'all',
    goldStacks: false,
  });
  expect([limitsOf('rows').directions, limitsOf('three').mostMelds]).toEqual([['L', 'R'], 3]);
});
