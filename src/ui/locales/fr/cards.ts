import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'as', J: 'valet', Q: 'dame', K: 'roi' },
  suits: { S: 'pique', H: 'cœur', D: 'carreau', C: 'trèfle' },
  card: (rank, suit) => `${rank} de ${suit}`,
  others: { '**': 'étoile', x2: 'or fois 2', x3: 'or fois 3', JK: 'joker' },
};
