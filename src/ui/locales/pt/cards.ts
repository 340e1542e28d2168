import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'ás', J: 'valete', Q: 'dama', K: 'rei' },
  suits: { S: 'espadas', H: 'copas', D: 'ouros', C: 'paus' },
  card: (rank, suit) => `${rank} de ${suit}`,
  others: { '**': 'estrela', x2: 'dourada vezes 2', x3: 'dourada vezes 3', JK: 'curinga' },
};
