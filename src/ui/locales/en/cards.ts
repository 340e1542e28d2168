import { translated } from '../language.ts';

export const cards = {
  ranks: { A: 'ace', J: 'jack', Q: 'queen', K: 'king' },
  suits: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
  card: (rank: string, suit: string) => `${rank} of ${suit}`,
  others: { '**': 'star', x2: 'gold times 2', x3: 'gold times 3', JK: 'joker' },
};

export const cardWords = translated('cards', cards);
