import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'as', J: 'jota', Q: 'reina', K: 'rey' },
  suits: { S: 'picas', H: 'corazones', D: 'diamantes', C: 'tréboles' },
  card: (rank, suit) => `${rank} de ${suit}`,
  others: { '**': 'estrella', x2: 'oro por 2', x3: 'oro por 3', JK: 'comodín' },
};
