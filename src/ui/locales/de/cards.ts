import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'Ass', J: 'Bube', Q: 'Dame', K: 'König' },
  suits: { S: 'Pik', H: 'Herz', D: 'Karo', C: 'Kreuz' },
  card: (rank, suit) => `${suit} ${rank}`,
  others: { '**': 'Stern', x2: 'Gold mal 2', x3: 'Gold mal 3', JK: 'Joker' },
};
