import { describe, expect, test } from 'vitest';
import { bot, declare, hand, playTable } from '../../src/cli/table.ts';
import { totalValue, without } from '../../src/engine/table/cards.ts';
import { meldKind } from '../../src/engine/table/meld.ts';
import { LEVELS } from '../../src/engine/table/notation.ts';
import type { Cards } from '../../src/engine/table/types.ts';
import { seatView } from '../../src/engine/table/view.ts';
import { cards, dealFor, play } from '../engine/table/support.ts';
import { casesFor } from './cases.ts';

const HAND = { cards: cards('2H 3H 4H 5S 6S 7S 9S 9H 9D KS KH KD KC'), wild: '8', rules: 'classic' };

describe('hand', () => {
  test("passes the referee's cases, with melds that reach the points", () => {
    for (const { ask, answer } of casesFor('hand')) {
      const given = hand.answer(ask) as { groups: Cards[] };
      expect(given).toMatchObject(answer);
      expect(given.groups.map((group) => meldKind(group, ask))).not.toContain('invalid');
      const counted = without(ask.cards, ...given.groups.flat());
      expect(counted.length + given.groups.flat().length).toBe(13);
      expect(Math.min(80, totalValue(counted, ask.wild))).toBe(answer.points);
    }
  });

  test.each([
    [{ cards: HAND.cards.slice(1) }, '"cards" must hold 13 cards, not 12'],
    [{ cards: HAND.cards.with(0, '10H' as never) }, '"cards.0": "10H" is not a card'],
    [{ cards: HAND.cards.toSpliced(0, 3, 'JK', 'JK', 'JK') }, 'more of JK than there are in play'],
    [{ wild: 'JK' }, '"wild"'],
    [{ rules: undefined }, '"rules" is missing'],
  ])('refuses %o', (change, cause) => expect(() => hand.answer({ ...HAND, ...change })).toThrow(cause));
});

describe('declare', () => {
  test("passes the referee's cases", () => {
    for (const { ask, answer } of casesFor('declare')) expect(declare.answer(ask)).toMatchObject(answer);
  });

  test('labels any number of cards, but only 13 are valid', () => {
    const answer = declare.answer({ ...HAND, groups: [['2H', '3H', '4H'], []] });
    expect(answer).toEqual({ valid: false, kinds: ['pure', 'invalid'], fault: 'not-thirteen' });
  });
});

describe('bot', () => {
  const view = { ...seatView(dealFor('cli')), level: 'medium' };

  test.each(LEVELS)('%s draws, discards and declares', (level) => {
    expect(bot.answer({ ...view, level, totals: [0, 0] })).toEqual({
      do: expect.stringMatching(/^(closed|open|drop)$/),
    });
    const drawn = seatView(play(dealFor('cli'), 'o'));
    const { card } = bot.answer({ ...drawn, level }) as { card: string };
    expect(without(drawn.hand, drawn.starter)).toContain(card);
    const winning = { ...view, level, cut: '8C', wild: '8', hand: [...HAND.cards, 'QC'], took: 'closed' };
    expect(bot.answer(winning)).toEqual({ do: 'declare', card: 'QC' });
  });

  test.each(LEVELS)('%s still answers when the turns do not add up', (level) => {
    const turns = [
      { seat: 1, took: 'JK', threw: 'JK', invalid: true },
      { reshuffled: true },
      { reshuffled: true },
    ];
    expect(bot.answer({ ...view, level, turns, open: null, dropCost: null })).toEqual({ do: 'closed' });
  });

  test.each([
    [{ level: 'master' }, '"level"'],
    [{ took: 'closed' }, '"hand" must hold 14 cards, not 13'],
    [{ hand: [...HAND.cards, 'QC'], took: 'QD' }, '"took" is QD, which is not in the hand'],
    [{ hand: HAND.cards.with(0, 'KC') }, 'more of KC'],
    [{ cut: 'JK', wild: '8' }, '"wild" must be A when JK is cut'],
    [{ seat: 2 }, 'a table of 2 has no seat 2'],
    [{ turns: [{ seat: 5, dropped: true }] }, 'has no seat 5'],
    [{ turns: [{ seat: 1, took: 'closed' }] }, '"turns.0.threw" is missing'],
    [{ out: [0] }, 'seat 0 is out of this deal'],
    [{ out: [1] }, 'the deal is over'],
  ])('refuses %o', (change, cause) => expect(() => bot.answer({ ...view, ...change })).toThrow(cause));
});

describe('play', () => {
  test('replays a record', () => {
    const answer = playTable({
      id: 'cli',
      rules: 'club',
      format: 'pool-201',
      players: 3,
      moves: cards('x x n'),
    });
    expect(answer).toMatchObject({ over: false, totals: [25, 25, 0], deal: 1, turn: 1, refusedAt: null });
  });

  test('offers a rejoin and takes it, in a pool that has them', () => {
    const pool = { id: 'cli', format: 'pool-101', players: 3, rejoining: true };
    const moves = cards('c 4H x c TH x n c TH x c 4H c 2D x n c 6C c AC x c 5C x');
    expect(playTable({ ...pool, moves })).toMatchObject({ rejoinOffer: { seats: [0], total: 41 } });
    const rejoined = { ...pool, moves: [...moves, 'r0'] };
    expect(playTable(rejoined)).toMatchObject({ totals: [41, 40, 20], rejoinOffer: null, refusedAt: null });
    expect(playTable({ ...rejoined, rejoining: undefined })).toMatchObject({ refusal: 'cannot-rejoin' });
    expect(() => playTable({ id: 'cli', rejoining: true, moves: [] })).toThrow('"rejoining" is for a pool');
  });

  test('stops at the first move refused, with the state before it', () => {
    const answer = playTable({ id: '2026-01-01', moves: cards('c c x') });
    expect(answer).toMatchObject({ refusedAt: 1, refusal: 'already-drawn', phase: 'discard' });
  });

  test('a move outside the notation is an error, even after a refusal', () => {
    expect(() => playTable({ id: 'cli', moves: cards('c c R3') })).toThrow('"R3" is not a table move');
  });
});
