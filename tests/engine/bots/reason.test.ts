import { expect, test } from 'vitest';
import { advise } from '../../../src/engine/bots/coach.ts';
import { recall } from '../../../src/engine/bots/memory.ts';
import { MOST_CARDS } from '../../../src/engine/bots/reason.ts';
import { codeOf, without } from '../../../src/engine/table/cards.ts';
import { distanceOf } from '../../../src/engine/table/distance.ts';
import { viewWith } from './support.ts';

const NEARLY = '2H 3H 4H 5H 5S 6S 7S KS KH KD TD TC 2C';
const HALFWAY = '2H 3H 4H 5S 6S KS KH 9D TD 3C 4C 6D 7D';

const TURNS = [
  { seat: 0, took: 'closed', threw: 'JC' },
  { seat: 1, took: 'JC', threw: 'TS' },
] as const;

test('one card from a declaration, names a few unseen cards that complete the hand, jokers last', () => {
  const view = viewWith(`${NEARLY} QC`, { took: 'closed', turns: TURNS });
  const { move, reason } = advise(view);
  if (move.kind !== 'discard' || reason.kind !== 'completes')
    throw new Error(`The reason is ${reason.kind}.`);
  // The T♠ would do too, but it has been thrown.
  expect(reason.cards).toEqual(['TH', '8H', '8D', '8C']);
  for (const card of reason.cards) expect(distanceOf([...without(view.hand, move.card), card], view)).toBe(0);
});

test('for a closed card, names no more cards than can be taken in, each unseen and of use', () => {
  const view = viewWith(HALFWAY, { open: 'QC' });
  const { move, reason } = advise(view);
  if (reason.kind !== 'betterChance') throw new Error(`The reason is ${reason.kind}.`);
  expect([move.kind, reason.cards.length]).toEqual(['closed', MOST_CARDS]);
  for (const card of reason.cards) {
    expect(recall(view).unseen[codeOf(card)]).toBe(1);
    expect(distanceOf([...view.hand, card], view)).toBeLessThan(distanceOf(view.hand, view));
  }
});

test.each([
  [NEARLY, 'TH', { kind: 'wins' }],
  [HALFWAY, '8C', { kind: 'joker' }],
  [HALFWAY, 'KD', { kind: 'melds', cards: ['KS', 'KH', 'KD'] }],
] as const)('with %s, takes the open %s', (hand, open, reason) => {
  expect(advise(viewWith(hand, { open }))).toMatchObject({ move: { kind: 'open' }, reason });
});

test('throws a card that goes with no other, and says what it counts', () => {
  expect(advise(viewWith(`${HALFWAY} QC`, { took: 'closed' }))).toEqual({
    move: { kind: 'discard', card: 'QC' },
    reason: { kind: 'loose', points: 10 },
  });
});

test('keeps back a card that the next seat still in is collecting', () => {
  const turns = [
    { seat: 3, took: 'closed', threw: 'JC' },
    { seat: 0, dropped: true },
    { seat: 1, took: 'JC', threw: '2D' },
    { seat: 2, took: 'closed', threw: '2S' },
    { seat: 3, took: 'closed', threw: 'KC' },
    { seat: 1, took: 'KC', threw: 'AD' },
    { seat: 2, took: 'closed', threw: 'AS' },
  ] as const;
  const hand = '2H 3H 4H 5S 6S 7S 3C 4C 5D 6D 3D 7C QC 9H';
  const { move, reason } = advise(viewWith(hand, { players: 4, seat: 3, out: [0], took: 'closed', turns }));
  expect(move).not.toEqual({ kind: 'discard', card: 'QC' });
  expect(reason).toEqual({ kind: 'safer', than: 'QC', seat: 1, cards: ['JC', 'KC'] });
});

test('to declare shows the melds', () => {
  const { move, reason } = advise(viewWith(`${NEARLY} TH`, { took: 'TH' }));
  expect(move).toMatchObject({ kind: 'declare', card: '2C' });
  expect(reason.kind === 'allMelds' && reason.groups.flat()).toHaveLength(13);
});

test('to drop says what playing on would cost', () => {
  const view = viewWith('AS AS KH KH QD QD JC JC TS 9H 6D 7C 3S', {
    rules: 'club',
    players: 4,
    dropCost: 20,
  });
  const { move, reason } = advise(view);
  expect(move.kind).toBe('drop');
  expect(reason.kind === 'costly' && reason.points).toBeGreaterThan(20);
});
