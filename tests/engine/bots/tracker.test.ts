import { describe, expect, test } from 'vitest';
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
