import type { cards as english } from '../en/cards.ts';

export const cards: typeof english = {
  ranks: { A: 'इक्का', J: 'ग़ुलाम', Q: 'बेगम', K: 'बादशाह' },
  suits: { S: 'हुकुम', H: 'पान', D: 'ईंट', C: 'चिड़ी' },
  // The queen is the one feminine name.
  card: (rank, suit) => `${suit} ${rank === 'बेगम' ? 'की' : 'का'} ${rank}`,
  others: { '**': 'सितारा', x2: 'सुनहरा दोगुना', x3: 'सुनहरा तिगुना', JK: 'जोकर' },
};
