import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'آس', J: 'ولد', Q: 'بنت', K: 'ملك' },
  suits: { S: 'بستوني', H: 'كبة', D: 'ديناري', C: 'سباتي' },
  card: (rank, suit) => `${rank} ${suit}`,
  others: { '**': 'نجمة', x2: 'ذهبي ضرب 2', x3: 'ذهبي ضرب 3', JK: 'جوكر' },
};
