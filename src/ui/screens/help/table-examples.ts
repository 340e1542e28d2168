import type { Cards, Group, MeldKind, Terms } from '../../../engine/table/types.ts';

// The pictures on the table's help page. A test holds them to the engine.
export const TERMS: Terms = { rules: 'classic', wild: '8' };

export const JOKERS: Cards = ['JK', '8S', '8H', '8D', '8C'];

const meld = (kind: MeldKind, ...cards: Cards): Group => ({ kind, cards, counted: false, points: 0 });
const loose = (points: number, ...cards: Cards): Group => ({ kind: 'invalid', cards, counted: true, points });

export const MELDS: readonly Group[] = [
  meld('pure', '4H', '5H', '6H'),
  meld('sequence', 'TS', 'JK', 'QS'),
  meld('set', '7S', '7D', '8C'),
  loose(22, 'KC', 'AC', '2C'),
];

export const DECLARATION: readonly Group[] = [
  meld('pure', 'AD', '2D', '3D', '4D'),
  meld('sequence', '9C', '8H', 'JC'),
  meld('set', 'KS', 'KH', 'KC'),
  meld('set', '5S', '5H', 'JK'),
];

export const LOSING_HAND: readonly Group[] = [
  meld('pure', '2S', '3S', '4S', '5S'),
  meld('set', '9S', '9H', '9D'),
  meld('set', 'JS', 'JH', 'JD'),
  loose(20, 'QH', '7C', '3H'),
];

export const TIPS = {
  pure: ['9D', 'TD', 'JD'],
  middle: ['5C', '6C', '7H'],
  jokers: ['JK', '8S', '8D'],
  high: ['KS', 'QD', 'AH'],
  watch: ['6S', '7S', '7D'],
  drop: ['2C', '9H', 'KD'],
} as const satisfies Record<string, Cards>;
