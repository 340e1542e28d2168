import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/engine/bots/coach.ts';
import { recall, track } from '../../../src/engine/bots/memory.ts';
import { codeOf } from '../../../src/engine/table/cards.ts';
import { viewWith } from './support.ts';

const NEARLY = '2H 3H 4H 5H 5S 6S 7S KS KH KD TD TC 2C';

const TURNS = [
  { seat: 0, took: 'closed', threw: 'JC' },
  { seat: 1, took: 'JC', threw: 'TS' },
  { seat: 0, took: 'closed', threw: '9C' },
  { seat: 1, took: '9C', threw: 'AD' },
] as const;

describe('advice', () => {
  test('names the cards that complete the hand, how many are unseen, and what the next player collects', () => {
    const advice = advise(viewWith(`${NEARLY} 4D`, { took: 'closed', turns: TURNS }));
    expect(advice).toMatchObject({
      move: { kind: 'discard' },
      distance: 1,
      next: { seat: 1, collected: ['JC', '9C'] },
    });
    expect(advice.wanted.map(({ card, unseen }) => `${card}×${unseen}`).join(' ')).toBe(
      'TS×0 TH×1 8S×0 8H×1 8D×1 8C×1 JK×2',
    );
  });

  test.each([
    [2, false],
    [3, true],
  ])('with %i players, wants a second copy of a card in hand: %s', (players, isWanted) => {
    // A second 5H would go with the other fives, and leave the first in its sequence.
    const { wanted } = advise(viewWith('3H 4H 5H 5S 5D 9S 9H 9D KS KH KD KC 2C', { players }));
    expect(wanted.some(({ card }) => card === '5H')).toBe(isWanted);
  });

  test('takes the winning card, and then declares', () => {
    expect(advise(viewWith(NEARLY, { open: 'TH' }))).toMatchObject({
      move: { kind: 'open' },
      distance: 0,
      expectedPoints: 0,
    });
    expect(advise(viewWith(`${NEARLY} TH`, { took: 'TH' }))).toMatchObject({
      move: { kind: 'declare', card: '2C' },
      wanted: [],
      expectedPoints: 0,
    });
  });

  test('to drop says what playing on would cost', () => {
    const advice = advise(
      viewWith('AS AS KH KH QD QD JC JC TS 9H 6D 7C 3S', { rules: 'club', players: 4, dropCost: 20 }),
    );
    expect(advice.move.kind).toBe('drop');
    expect(advice.expectedPoints).toBeGreaterThan(20);
  });

  test('looks past a seat that is out for the next player', () => {
    expect(advise(viewWith(NEARLY, { players: 4, seat: 3, out: [0] })).next.seat).toBe(1);
  });
});

describe('the tracker', () => {
  test('puts every card seen in its place', () => {
    const tracked = track(viewWith(`${NEARLY} AD`, { took: 'AD', turns: TURNS }));
    const where = (field: 'inPile' | 'withOthers' | 'cut') =>
      tracked.flatMap((each) => (each[field] ? each.card : []));
    expect([where('inPile'), where('withOthers'), where('cut')]).toEqual([
      ['TS', 'QH'],
      ['9C', 'JC'],
      ['8S'],
    ]);
    expect(tracked.reduce((sum, { unseen }) => sum + unseen, 0)).toBe(54 - 14 - 5);
  });

  test('after a reshuffle the old pile is unseen again, and is all that the deck holds', () => {
    const { unseen, drawable, pile } = recall(viewWith(NEARLY, { turns: [...TURNS, { reshuffled: true }] }));
    expect([pile, unseen[codeOf('TS')], drawable[codeOf('TS')], drawable[codeOf('TH')]]).toEqual([
      ['AD'],
      1,
      1,
      0,
    ]);
  });
});
